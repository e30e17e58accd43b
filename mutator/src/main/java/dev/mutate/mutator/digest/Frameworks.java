package dev.mutate.mutator.digest;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Spots the classes whose objects a framework fills. It may give two tests the same object, as
 * Spring does with a bean, and so carry state between them that no static field shows.
 */
final class Frameworks {
  private static final Pattern REMARK =
      Pattern.compile("(kotlin|scala|javax/annotation|jakarta/annotation)/.*");
  private static final Pattern EXTENDS_TESTS =
      Pattern.compile("Lorg/junit/.*/RegisterExtension;|Lorg/junit/(Class)?Rule;");

  private Frameworks() {}

  /** A constructor answers for its class, since every test runs it. */
  static boolean share(ClassNode type, MethodNode method, Hierarchy hierarchy) {
    Stream<AnnotationNode> ofParameters =
        Stream.ofNullable(method.visibleParameterAnnotations)
            .flatMap(Stream::of)
            .flatMap(Frameworks::all);
    if (all(method.visibleAnnotations).anyMatch(Frameworks::isManaging)
        || ofParameters.anyMatch(Frameworks::namesExtension)) {
      return true;
    }
    return method.name.equals("<init>")
        && (type.fields.stream().anyMatch(Frameworks::holdsExtension)
            || hierarchy.lineage(type.name).stream()
                .filter(hierarchy::isOwn)
                .flatMap(name -> hierarchy.type(name).stream())
                .flatMap(each -> all(each.visibleAnnotations))
                .anyMatch(Frameworks::isManaging));
  }

  private static Stream<AnnotationNode> all(@Nullable List<AnnotationNode> annotations) {
    return annotations == null ? Stream.empty() : annotations.stream();
  }

  private static boolean isManaging(AnnotationNode annotation) {
    return isForeign(Type.getType(annotation.desc)) || namesExtension(annotation);
  }

  /** An annotation that is repeated stands inside another. */
  private static boolean namesExtension(AnnotationNode annotation) {
    boolean takesExtensions =
        annotation.desc.endsWith("/ExtendWith;") || annotation.desc.endsWith("/RunWith;");
    return Stream.ofNullable(annotation.values)
        .flatMap(List::stream)
        .flatMap(value -> value instanceof List<?> several ? several.stream() : Stream.of(value))
        .anyMatch(
            value ->
                value instanceof AnnotationNode inner
                    ? namesExtension(inner)
                    : takesExtensions && value instanceof Type extension && isForeign(extension));
  }

  private static boolean holdsExtension(FieldNode field) {
    return all(field.visibleAnnotations)
        .anyMatch(
            each ->
                namesExtension(each)
                    || (EXTENDS_TESTS.matcher(each.desc).matches()
                        && isForeign(Type.getType(field.desc))));
  }

  private static boolean isForeign(Type type) {
    return !KnownCode.has(type.getInternalName())
        && !REMARK.matcher(type.getInternalName()).matches();
  }
}
