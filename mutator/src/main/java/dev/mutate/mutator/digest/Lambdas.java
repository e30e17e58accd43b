package dev.mutate.mutator.digest;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Which method each lambda of a class is written in. javac's own numbering shifts with each edit.
 */
public final class Lambdas {
  /** The name for code that several constructors share, which must not depend on their order. */
  public static final String INITIALIZERS = "<init>";

  private record Place(MethodNode host, boolean isShared, int rank) {}

  private final Map<MethodNode, Place> places = new HashMap<>();

  public Lambdas(ClassNode type) {
    Map<MethodNode, List<MethodNode>> byHost = lambdasByHost(type);
    Map<MethodNode, Integer> constructors = new HashMap<>();
    byHost.forEach(
        (host, lambdas) -> {
          if (host.name.equals(INITIALIZERS)) {
            lambdas.forEach(lambda -> constructors.merge(lambda, 1, Integer::sum));
          }
        });
    for (MethodNode method : type.methods) {
      if (!isLambda(method) && !method.name.equals("$deserializeLambda$")) {
        place(method, byHost, lambda -> constructors.getOrDefault(lambda, 0) > 1);
      }
    }
  }

  static boolean isLambda(MethodNode method) {
    return method.name.startsWith("lambda$");
  }

  private static Map<MethodNode, List<MethodNode>> lambdasByHost(ClassNode type) {
    Map<String, MethodNode> lambdas = new HashMap<>();
    type.methods.stream()
        .filter(Lambdas::isLambda)
        .forEach(method -> lambdas.put(method.name + method.desc, method));
    Map<MethodNode, List<MethodNode>> byHost = new HashMap<>();
    for (MethodNode host : type.methods) {
      Set<MethodNode> made = new LinkedHashSet<>();
      for (AbstractInsnNode node : host.instructions) {
        if (node instanceof InvokeDynamicInsnNode call
            && call.bsmArgs.length > 1
            && call.bsmArgs[1] instanceof Handle code
            && code.getOwner().equals(type.name)) {
          Optional.ofNullable(lambdas.get(code.getName() + code.getDesc())).ifPresent(made::add);
        }
      }
      byHost.put(host, List.copyOf(made));
    }
    return byHost;
  }

  private void place(
      MethodNode host, Map<MethodNode, List<MethodNode>> byHost, Predicate<MethodNode> isShared) {
    Map<Boolean, Integer> counts = new HashMap<>();
    for (MethodNode lambda : byHost.getOrDefault(host, List.of())) {
      boolean shared = isShared.test(lambda);
      Place place = new Place(host, shared, counts.merge(shared, 1, Integer::sum));
      if (places.putIfAbsent(lambda, place) == null) {
        place(lambda, byHost, isShared);
      }
    }
  }

  /** The method that the source shows around this one; for any but a lambda, itself. */
  public MethodNode declaredMethod(MethodNode method) {
    Place place = places.get(method);
    return place == null ? method : declaredMethod(place.host());
  }

  public String stableName(MethodNode method, ClassNames names) {
    Place place = places.get(method);
    if (place == null) {
      return method.name + names.stableDescriptor(method.desc);
    }
    return (place.isShared() ? INITIALIZERS : stableName(place.host(), names))
        + "->"
        + place.rank();
  }
}
