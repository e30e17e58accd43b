package dev.mutate.mutator.digest;

import dev.mutate.model.Hash;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Hashes what a class declares, together with what it inherits from the project's classes. */
final class Shapes {
  /** JUnit's, TestNG's and jqwik's. */
  private static final Pattern TEST_ANNOTATION =
      Pattern.compile(".*/(\\w*Test|TestFactory|TestTemplate|jqwik/api/(Property|Example));");

  /**
   * One class without its supertypes.
   *
   * @param methods the hash of each declaration, by the method's name
   */
  private record Own(long header, long members, Map<String, List<Long>> methods) {}

  private final Hierarchy hierarchy;
  private final ClassNames names;
  private final Map<String, Own> known = new HashMap<>();

  Shapes(Hierarchy hierarchy, ClassNames names) {
    this.hierarchy = hierarchy;
    this.names = names;
  }

  long shape(String name) {
    return Hash.inOrder(
        Stream.concat(ownLineage(name).map(Own::header), Stream.of(overrides(name))));
  }

  long members(String name) {
    return Hash.inOrder(ownLineage(name).map(Own::members));
  }

  Map<String, Long> declared(String name) {
    Map<String, Long> declared = new HashMap<>();
    ownLineage(name)
        .flatMap(own -> own.methods().entrySet().stream())
        .forEach(
            named ->
                named.getValue().forEach(hash -> declared.merge(named.getKey(), hash, Long::sum)));
    return declared;
  }

  Set<String> needs(String name) {
    ClassNode type = hierarchy.type(name).orElseThrow();
    Stream<String> annotations =
        Stream.of(
                Stream.ofNullable(type.visibleAnnotations),
                type.fields.stream().flatMap(each -> Stream.ofNullable(each.visibleAnnotations)),
                type.methods.stream().flatMap(each -> Stream.ofNullable(each.visibleAnnotations)))
            .flatMap(lists -> lists.flatMap(List::stream))
            .map(annotation -> Type.getType(annotation.desc).getInternalName());
    return Stream.concat(hierarchy.lineage(name).stream(), annotations)
        .filter(hierarchy::isOwn)
        .collect(Collectors.toUnmodifiableSet());
  }

  private Stream<Own> ownLineage(String name) {
    return hierarchy.lineage(name).stream()
        .filter(hierarchy::isOwn)
        .flatMap(each -> hierarchy.type(each).stream())
        .map(type -> known.computeIfAbsent(type.name, key -> own(type)));
  }

  private Own own(ClassNode type) {
    Hashes hashes = new Hashes(type, new Lambdas(type), names);
    // JUnit reflects on every test class, and a new test or helper must not touch the others.
    boolean hasTests = type.methods.stream().anyMatch(Shapes::isTest);
    Map<String, List<Long>> methods = new HashMap<>();
    List<Long> members = new ArrayList<>();
    for (MethodNode method : type.methods) {
      if ((method.access & Opcodes.ACC_SYNTHETIC) == 0) {
        long hash = hashes.declaration(method);
        methods.computeIfAbsent(method.name, key -> new ArrayList<>()).add(hash);
        if (!hasTests || method.name.startsWith("<") || isLifeCycle(method)) {
          members.add(hash);
        }
      }
    }
    members.add(
        Hash.inOrder(
            type.fields.stream()
                .filter(field -> (field.access & Opcodes.ACC_SYNTHETIC) == 0)
                .map(hashes::declaration)));
    type.innerClasses.stream()
        .filter(inner -> type.name.equals(inner.outerName) && !hasTests)
        .forEach(inner -> members.add(Hash.inOrder(Stream.of(inner.innerName))));
    long all = Hash.inAnyOrder(members.stream());
    // An annotation type's members hold the defaults for all that it annotates.
    boolean isAnnotation = (type.access & Opcodes.ACC_ANNOTATION) != 0;
    return new Own(
        Hash.inOrder(
            Stream.of(
                hashes.header(type), methods.containsKey("<clinit>"), isAnnotation ? all : 0)),
        all,
        methods);
  }

  private static boolean isTest(MethodNode method) {
    return method.visibleAnnotations != null
        && method.visibleAnnotations.stream()
            .anyMatch(
                each ->
                    TEST_ANNOTATION.matcher(each.desc).matches()
                        && !each.desc.matches(".*/(Before|After)Test;"));
  }

  private static boolean isLifeCycle(MethodNode method) {
    return method.visibleAnnotations != null && !isTest(method);
  }

  /**
   * Who declares each member that more than one class of the lineage has. Adding any other member
   * changes no call that was made before. A supertype that cannot be read might have any member.
   */
  private long overrides(String name) {
    Map<String, List<String>> declarers = new HashMap<>();
    boolean isKnown = true;
    for (String each : hierarchy.lineage(name)) {
      Optional<ClassNode> type = hierarchy.type(each);
      isKnown &= type.isPresent();
      String declarer = hierarchy.isOwn(each) ? names.stable(each) : "";
      type.stream()
          .flatMap(this::inheritable)
          .forEach(
              member -> declarers.computeIfAbsent(member, key -> new ArrayList<>()).add(declarer));
    }
    int least = isKnown ? 2 : 1;
    return Hash.inAnyOrder(
        declarers.entrySet().stream()
            .filter(member -> member.getValue().size() >= least)
            .flatMap(
                member ->
                    member.getValue().stream()
                        .filter(declarer -> !declarer.isEmpty())
                        .map(declarer -> declarer + " " + member.getKey())));
  }

  private Stream<String> inheritable(ClassNode type) {
    return Stream.concat(
        type.methods.stream()
            .filter(method -> (method.access & Opcodes.ACC_PRIVATE) == 0)
            .filter(method -> !method.name.startsWith("<") && !method.name.startsWith("access$"))
            .map(method -> method.name + names.stableDescriptor(method.desc)),
        type.fields.stream()
            .filter(field -> (field.access & Opcodes.ACC_PRIVATE) == 0)
            .map(field -> field.name));
  }
}
