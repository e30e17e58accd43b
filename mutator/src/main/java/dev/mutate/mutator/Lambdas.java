package dev.mutate.mutator;

import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Which method each lambda of a class is written in. javac's own numbering shifts with each edit.
 */
final class Lambdas {
  private record Place(MethodNode host, int rank) {}

  private final Map<MethodNode, Place> places = new HashMap<>();

  Lambdas(ClassNode type) {
    Map<String, MethodNode> unplaced = new HashMap<>();
    type.methods.stream()
        .filter(Lambdas::isLambda)
        .forEach(method -> unplaced.put(method.name + method.desc, method));
    for (MethodNode method : type.methods) {
      if (!isLambda(method) && !method.name.equals("$deserializeLambda$")) {
        place(type, method, unplaced);
      }
    }
  }

  private static boolean isLambda(MethodNode method) {
    return method.name.startsWith("lambda$");
  }

  private void place(ClassNode type, MethodNode host, Map<String, MethodNode> unplaced) {
    int rank = 0;
    for (AbstractInsnNode node : host.instructions) {
      if (node instanceof InvokeDynamicInsnNode call
          && call.bsmArgs.length > 1
          && call.bsmArgs[1] instanceof Handle code
          && code.getOwner().equals(type.name)) {
        MethodNode lambda = unplaced.remove(code.getName() + code.getDesc());
        if (lambda != null) {
          places.put(lambda, new Place(host, rank++));
          place(type, lambda, unplaced);
        }
      }
    }
  }

  /** The method that the source shows around this one; for any but a lambda, itself. */
  MethodNode declaredMethod(MethodNode method) {
    Place place = places.get(method);
    return place == null ? method : declaredMethod(place.host());
  }

  String stableName(MethodNode method, ClassNames names) {
    Place place = places.get(method);
    return place == null
        ? method.name + names.stableDescriptor(method.desc)
        : stableName(place.host(), names) + "->" + place.rank();
  }
}
