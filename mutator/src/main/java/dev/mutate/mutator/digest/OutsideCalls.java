package dev.mutate.mutator.digest;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Says what a method of the project's may do {@link Outside} it. A call to a library is followed
 * through the library's code: most of those only work something out.
 */
final class OutsideCalls {
  /** A call that leads to more methods than this is taken to write. */
  private static final int MOST_FOLLOWED = 300;

  /** What one method does itself, and the methods that may run because of it. */
  private record Step(Outside effect, List<Reference> next) {
    Step(Outside effect) {
      this(effect, List.of());
    }
  }

  private final Hierarchy project;

  /** Of the project and its libraries together. */
  private final Hierarchy all;

  private final StaticState state;
  private final Map<String, ClassNode> code = new HashMap<>();
  private final Map<Reference, Step> steps = new HashMap<>();
  private final Map<Reference, Outside> effects = new HashMap<>();

  OutsideCalls(Hierarchy project, Function<String, Optional<byte[]>> libraries) {
    this.project = project;
    all =
        new Hierarchy(
            name ->
                KnownCode.has(name)
                    ? Optional.empty()
                    : project.classFile(name).or(() -> libraries.apply(name)),
            name -> libraries.apply(name).or(() -> ofRunningJdk(name)));
    state = new StaticState(all, name -> name);
  }

  /** Whatever the tests' release, this one tells which of the JDK's types declares a method. */
  private static Optional<byte[]> ofRunningJdk(String name) {
    try (InputStream classFile =
        ClassLoader.getPlatformClassLoader().getResourceAsStream(name + ".class")) {
      return classFile == null ? Optional.empty() : Optional.of(classFile.readAllBytes());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  Outside of(ClassNode type, MethodNode method) {
    List<Reference> references = Reference.allIn(method).toList();
    Outside effect = Frameworks.share(type, method, project) ? Outside.WRITES : Outside.NOTHING;
    for (Reference each : references) {
      effect = effect.and(effects.computeIfAbsent(each, this::follow));
    }
    boolean usesLibraryField =
        references.stream()
            .anyMatch(
                each ->
                    each.isField() && !project.isOwn(each.owner()) && !KnownCode.has(each.owner()));
    return usesLibraryField ? effect.and(ofLibraryFields(type, method)) : effect;
  }

  private Outside ofLibraryFields(ClassNode type, MethodNode method) {
    Outside effect = Outside.NOTHING;
    for (Map.Entry<String, Boolean> use : state.usedIn(type.name, method).entrySet()) {
      String[] ownerAndName = use.getKey().split("\\.", 2);
      if (!project.isOwn(ownerAndName[0])) {
        Outside ofReading =
            isFixedTable(ownerAndName[0], ownerAndName[1]) ? Outside.NOTHING : Outside.READS;
        effect = effect.and(use.getValue() ? Outside.WRITES : ofReading);
      }
    }
    return effect;
  }

  /** Whether the field is a final array that no method of its class changes. */
  private boolean isFixedTable(String owner, String name) {
    return all.isOwn(owner)
        && code(owner).fields.stream()
            .anyMatch(
                field ->
                    field.name.equals(name)
                        && field.desc.startsWith("[")
                        && (field.access & Opcodes.ACC_FINAL) != 0)
        && code(owner).methods.stream()
            .noneMatch(
                method -> state.usedIn(owner, method).getOrDefault(owner + "." + name, false));
  }

  private ClassNode code(String className) {
    return code.computeIfAbsent(className, all::withCode);
  }

  private Outside follow(Reference named) {
    Reference first = declared(named);
    if (project.isOwn(first.owner())) {
      return Outside.NOTHING;
    }
    if (KnownCode.has(first.owner())) {
      return KnownCode.effectOf(first);
    }
    if (isOfUnknownObject(first)) {
      return Outside.WRITES;
    }
    Set<Reference> seen = new HashSet<>(List.of(first));
    Deque<Reference> left = new ArrayDeque<>(seen);
    Outside effect = Outside.NOTHING;
    while (!left.isEmpty() && effect != Outside.WRITES) {
      Step step = steps.computeIfAbsent(left.remove(), this::step);
      step.next().stream().filter(seen::add).forEach(left::add);
      effect = seen.size() > MOST_FOLLOWED ? Outside.WRITES : effect.and(step.effect());
    }
    return effect;
  }

  /**
   * The project may have been handed an object of any class. A function is mostly its own lambda.
   */
  private boolean isOfUnknownObject(Reference call) {
    return all.type(call.owner()).filter(type -> all.isOwn(type.name) && !isFunction(type)).stream()
        .flatMap(type -> type.methods.stream())
        .anyMatch(method -> call.names(method) && (method.access & Opcodes.ACC_ABSTRACT) != 0);
  }

  private static boolean isFunction(ClassNode type) {
    return type.visibleAnnotations != null
        && type.visibleAnnotations.stream()
            .anyMatch(each -> each.desc.equals("Ljava/lang/FunctionalInterface;"));
  }

  /** The same member, named by the class that declares it, or by the first that cannot be read. */
  private Reference declared(Reference named) {
    if (named.isField() || KnownCode.has(named.owner())) {
      return named;
    }
    Stream<String> superclasses =
        Stream.iterate(
            named.owner(),
            Objects::nonNull,
            name -> all.type(name).map(type -> type.superName).orElse(null));
    // Jars of mixed versions can make a class its own ancestor.
    Set<String> lineage = all.lineage(named.owner());
    return Stream.concat(superclasses.limit(lineage.size()), lineage.stream())
        .filter(
            name ->
                all.type(name)
                    .map(type -> type.methods.stream().anyMatch(named::names))
                    .orElse(true))
        .findFirst()
        .map(owner -> new Reference(owner, named.name(), named.descriptor()))
        .orElse(named);
  }

  private Step step(Reference member) {
    if (KnownCode.has(member.owner())) {
      return new Step(KnownCode.effectInLibrary(member));
    }
    // No new loader renews the copy of a project's class that a library calls.
    if (!all.isOwn(member.owner())
        || all.type(member.owner()).isEmpty()
        || project.isOwn(member.owner())) {
      return new Step(Outside.WRITES);
    }
    if (member.isField()) {
      return new Step(Outside.NOTHING);
    }
    ClassNode type = code(member.owner());
    return type.methods.stream()
        .filter(method -> member.names(method) && (method.access & Opcodes.ACC_NATIVE) == 0)
        .findFirst()
        .map(
            method ->
                new Step(
                    ofLibraryFields(type, method),
                    Stream.concat(Reference.allIn(method).map(this::declared), enabledBy(member))
                        .toList()))
        .orElse(new Step(Outside.WRITES));
  }

  /**
   * Whoever makes an object answers for the methods that calls do not name: those that stand in for
   * an abstract method, or for one of the JDK's.
   */
  private Stream<Reference> enabledBy(Reference member) {
    if (!member.name().equals("<init>")) {
      return Stream.empty();
    }
    return all.lineage(member.owner()).stream()
        .flatMap(name -> all.type(name).stream())
        .flatMap(
            type ->
                type.methods.stream()
                    .filter(
                        method ->
                            !all.isOwn(type.name) || (method.access & Opcodes.ACC_ABSTRACT) != 0))
        .filter(method -> !method.name.startsWith("<"))
        .map(method -> declared(new Reference(member.owner(), method.name, method.desc)))
        .filter(method -> all.isOwn(method.owner()));
  }
}
