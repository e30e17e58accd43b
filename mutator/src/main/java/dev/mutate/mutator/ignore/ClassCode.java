package dev.mutate.mutator.ignore;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.ClassFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** The methods of a class, and the places where they make lambdas and objects. */
final class ClassCode {
  /** One instruction. */
  record Place(Body body, int at) {}

  private final ClassNode type;
  private final List<Body> bodies;
  private final Map<String, Body> lambdas = new HashMap<>();
  private final Map<Body, List<Place>> lambdaMakers = new HashMap<>();
  private final Map<String, List<Place>> objectMakers = new HashMap<>();

  ClassCode(ClassNode type, List<Body> bodies) {
    this.type = type;
    this.bodies = bodies;
    for (Body body : bodies) {
      // javac writes lambda$run$0, and Kotlin run$lambda$0 or run$lambda-0.
      if (body.method().name.startsWith("lambda$") || body.method().name.contains("$lambda")) {
        lambdas.put(body.method().name + body.method().desc, body);
      }
    }
    for (Body body : bodies) {
      if (!body.method().name.equals("$deserializeLambda$")) {
        for (int at = 0; at < body.size(); at++) {
          note(body, at);
        }
      }
    }
  }

  static ClassCode read(byte[] classFile) {
    ClassNode type = ClassFiles.read(classFile);
    return new ClassCode(
        type,
        type.methods.stream()
            .filter(method -> method.instructions.size() > 0)
            .map(method -> new Body(type, method))
            .toList());
  }

  private void note(Body body, int at) {
    AbstractInsnNode instruction = body.at(at);
    if (instruction instanceof InvokeDynamicInsnNode call) {
      implementation(call)
          .flatMap(this::lambda)
          .ifPresent(made -> add(lambdaMakers, made, body, at));
    } else if (instruction.getOpcode() == Opcodes.NEW) {
      add(objectMakers, ((TypeInsnNode) instruction).desc, body, at);
    } else if (instruction instanceof FieldInsnNode field && field.name.equals("INSTANCE")) {
      // Before Kotlin 2, a lambda that captures nothing is a singleton class.
      add(objectMakers, field.owner, body, at);
    }
  }

  private static <K> void add(Map<K, List<Place>> makers, K made, Body body, int at) {
    makers.computeIfAbsent(made, key -> new ArrayList<>()).add(new Place(body, at));
  }

  /** The method behind a lambda or a method reference. */
  static Optional<Handle> implementation(InvokeDynamicInsnNode call) {
    return call.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
            && call.bsmArgs.length > 1
            && call.bsmArgs[1] instanceof Handle method
        ? Optional.of(method)
        : Optional.empty();
  }

  /** Empty for a method that the source names, which others may call too. */
  Optional<Body> lambda(Handle method) {
    return Optional.ofNullable(lambdas.get(method.getName() + method.getDesc()))
        .filter(body -> method.getOwner().equals(type.name));
  }

  ClassNode type() {
    return type;
  }

  List<Body> bodies() {
    return bodies;
  }

  /** None for a method that is no lambda. */
  List<Place> makersOf(Body lambda) {
    return lambdaMakers.getOrDefault(lambda, List.of());
  }

  Set<String> madeClasses() {
    return objectMakers.keySet();
  }

  List<Place> makersOf(String className) {
    return objectMakers.getOrDefault(className, List.of());
  }
}
