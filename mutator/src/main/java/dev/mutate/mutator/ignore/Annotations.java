package dev.mutate.mutator.ignore;

import dev.mutate.model.Ignore;
import dev.mutate.model.IgnoreRule;
import dev.mutate.model.Ignoring;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Reads what a class, method or field says about itself. */
record Annotations(Ignoring ignoring) {
  /** By simple name. gRPC, Avro and Dagger have annotations of their own for generated code. */
  static final Map<String, IgnoreRule> RULES =
      Map.of(
          "DoNotMutate", IgnoreRule.DO_NOT_MUTATE,
          "Generated", IgnoreRule.GENERATED,
          "GrpcGenerated", IgnoreRule.GENERATED,
          "AvroGenerated", IgnoreRule.GENERATED,
          "DaggerGenerated", IgnoreRule.GENERATED);

  /**
   * What an annotation means, whether or not its rule is on.
   *
   * @param text its first string, which is the user's reason or the generator's name
   */
  static Optional<Ignore> meaning(String simpleName, Optional<String> text) {
    String reason = text.filter(said -> !said.isBlank()).map(said -> ": " + said).orElse("");
    return Optional.ofNullable(RULES.get(simpleName))
        .map(rule -> new Ignore(rule, "@" + simpleName + reason));
  }

  Optional<Ignore> on(ClassNode type) {
    return among(type.visibleAnnotations, type.invisibleAnnotations)
        .or(() -> Generators.of(type).filter(this::isOn));
  }

  /** A constructor that Lombok makes holds the user's field initializers. */
  Optional<Ignore> on(MethodNode method) {
    if (method.name.equals("<init>")
        && Stream.concat(all(method.visibleAnnotations), all(method.invisibleAnnotations))
            .anyMatch(annotation -> annotation.desc.equals("Llombok/Generated;"))) {
      return Optional.empty();
    }
    return among(method.visibleAnnotations, method.invisibleAnnotations);
  }

  Optional<Ignore> on(FieldNode field) {
    return among(field.visibleAnnotations, field.invisibleAnnotations);
  }

  boolean areOnMembersOf(ClassNode type) {
    return type.methods.stream().anyMatch(method -> on(method).isPresent())
        || type.fields.stream().anyMatch(field -> on(field).isPresent());
  }

  private Optional<Ignore> among(
      @Nullable List<AnnotationNode> visible, @Nullable List<AnnotationNode> invisible) {
    return Stream.concat(all(visible), all(invisible))
        .flatMap(annotation -> meaning(simpleName(annotation.desc), text(annotation)).stream())
        .filter(this::isOn)
        .findFirst();
  }

  private boolean isOn(Ignore ignore) {
    return ignoring.has(ignore.rule());
  }

  private static <T> Stream<T> all(@Nullable List<T> items) {
    return items == null ? Stream.empty() : items.stream();
  }

  private static String simpleName(String descriptor) {
    int before = Math.max(0, Math.max(descriptor.lastIndexOf('/'), descriptor.lastIndexOf('$')));
    return descriptor.substring(before + 1, descriptor.length() - 1);
  }

  /** Names and values take turns in the list. */
  private static Optional<String> text(AnnotationNode annotation) {
    List<Object> pairs = all(annotation.values).toList();
    for (int i = 1; i < pairs.size(); i += 2) {
      Object value = pairs.get(i);
      Object first = value instanceof List<?> array && !array.isEmpty() ? array.get(0) : value;
      if (first instanceof String text) {
        return Optional.of(text);
      }
    }
    return Optional.empty();
  }
}
