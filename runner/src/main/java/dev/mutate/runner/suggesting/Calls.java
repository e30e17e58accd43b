package dev.mutate.runner.suggesting;

import dev.mutate.runner.setup.CompiledClasses;
import dev.mutate.runner.setup.Interrupts;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Which methods each method can call. They are named as in {@code com.acme.Slots#merge(II)I}. */
final class Calls {
  /** How many calls deep libraries are read. */
  private static final int LIBRARY_DEPTH = 6;

  private static final Pattern OF_THE_JDK = Pattern.compile("\\[.*|(java|javax|jdk|sun)/.*");

  /** A method with its class. */
  record Routine(ClassNode type, MethodNode code) {
    String key() {
      return Calls.key(type.name, code.name, code.desc);
    }
  }

  private final Map<String, ClassNode> own = new TreeMap<>();
  private final Map<String, Optional<ClassNode>> borrowed = new HashMap<>();
  private final Map<String, List<ClassNode>> below = new HashMap<>();
  private final Map<Routine, List<Routine>> callers = new HashMap<>();
  private final Set<Routine> known;
  private final ClassLoader libraries;

  /**
   * Reads the project's classes.
   *
   * @param libraries finds the class files of all others
   */
  Calls(CompiledClasses classes, ClassLoader libraries) {
    this.libraries = libraries;
    classes.names().forEach(name -> own.put(name, classes.analyse(name, Calls::parse)));
    for (ClassNode type : own.values()) {
      above(type)
          .forEach(each -> below.computeIfAbsent(each.name, key -> new ArrayList<>()).add(type));
    }
    known = new LinkedHashSet<>(ownRoutines());
    List<Routine> level = List.copyOf(known);
    for (int depth = 0; depth < LIBRARY_DEPTH; depth++) {
      Interrupts.check();
      List<Routine> next = new ArrayList<>();
      for (Routine caller : level) {
        for (Routine callee : calledBy(caller)) {
          callers.computeIfAbsent(callee, key -> new ArrayList<>()).add(caller);
          if (known.add(callee)) {
            next.add(callee);
          }
        }
      }
      level = next;
    }
  }

  private static ClassNode parse(byte[] classFile) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, ClassReader.SKIP_FRAMES);
    return type;
  }

  static String key(String owner, String name, String descriptor) {
    return owner.replace('/', '.') + "#" + name + descriptor;
  }

  boolean owns(Routine routine) {
    return own.containsKey(routine.type().name);
  }

  List<Routine> ownRoutines() {
    return own.values().stream().flatMap(Calls::routines).toList();
  }

  private static Stream<Routine> routines(ClassNode type) {
    return type.methods.stream().map(method -> new Routine(type, method));
  }

  /** The project's, and those of libraries that they lead to. */
  Set<Routine> known() {
    return known;
  }

  List<Routine> callersOf(Routine routine) {
    return callers.getOrDefault(routine, List.of());
  }

  /** The project's methods that may set off one of its static initializers. */
  Stream<Routine> settingOff(Routine initializer) {
    String name = initializer.type().name;
    return ownRoutines().stream()
        .filter(
            each ->
                above(each.type()).contains(initializer.type())
                    || Stream.of(each.code().instructions.toArray())
                        .anyMatch(
                            node -> node instanceof FieldInsnNode use && use.owner.equals(name)));
  }

  /** The methods outside the JDK through which this one can be called, itself too. */
  Stream<Routine> declarationsOf(Routine routine) {
    MethodNode code = routine.code();
    return code.name.startsWith("<") || (code.access & Opcodes.ACC_STATIC) != 0
        ? Stream.of(routine)
        : above(routine.type()).stream()
            .flatMap(Calls::routines)
            .filter(
                each -> each.code().name.equals(code.name) && each.code().desc.equals(code.desc));
  }

  /** The calls that it makes, also by a lambda or a method reference. */
  static Stream<MethodInsnNode> madeBy(Routine routine) {
    return Stream.of(routine.code().instructions.toArray())
        .flatMap(
            node ->
                node instanceof InvokeDynamicInsnNode dynamic
                    ? Stream.of(dynamic.bsmArgs).flatMap(Calls::referenced)
                    : node instanceof MethodInsnNode call ? Stream.of(call) : Stream.empty());
  }

  private static Stream<MethodInsnNode> referenced(Object constant) {
    return constant instanceof Handle handle && handle.getDesc().startsWith("(")
        ? Stream.of(
            new MethodInsnNode(
                Opcodes.INVOKEVIRTUAL, handle.getOwner(), handle.getName(), handle.getDesc()))
        : Stream.empty();
  }

  /** Those outside the JDK. A call to one of the JDK's interfaces leads nowhere. */
  private List<Routine> calledBy(Routine routine) {
    return madeBy(routine).flatMap(this::targets).distinct().toList();
  }

  private Stream<Routine> targets(MethodInsnNode call) {
    ClassNode owner = find(call.owner).orElse(null);
    if (owner == null) {
      return Stream.empty();
    }
    // Only its maker hands out an object of a hidden class, whoever then calls its methods.
    if (call.name.equals("<init>") && own.containsKey(owner.name) && isHidden(owner)) {
      return routines(owner);
    }
    Predicate<Routine> isNamed =
        each -> each.code().name.equals(call.name) && each.code().desc.equals(call.desc);
    Stream<Routine> declared =
        above(owner).stream().flatMap(Calls::routines).filter(isNamed).limit(1);
    boolean isVirtual = call.getOpcode() != Opcodes.INVOKESTATIC && !call.name.equals("<init>");
    return isVirtual && call.getOpcode() != Opcodes.INVOKESPECIAL
        ? Stream.concat(
            declared,
            below.getOrDefault(owner.name, List.of()).stream()
                .flatMap(Calls::routines)
                .filter(isNamed))
        : declared;
  }

  private static boolean isHidden(ClassNode type) {
    return type.innerClasses.stream()
        .anyMatch(
            inner ->
                inner.name.equals(type.name)
                    && (inner.outerName == null || (inner.access & Opcodes.ACC_PRIVATE) != 0));
  }

  /** A class and its supertypes outside the JDK, the nearest first. */
  private List<ClassNode> above(ClassNode type) {
    List<ClassNode> all = new ArrayList<>(List.of(type));
    for (int at = 0; at < all.size(); at++) {
      Stream.concat(Stream.ofNullable(all.get(at).superName), all.get(at).interfaces.stream())
          .flatMap(name -> find(name).stream())
          .filter(each -> !all.contains(each))
          .forEach(all::add);
    }
    return all;
  }

  private Optional<ClassNode> find(String name) {
    return own.containsKey(name)
        ? Optional.of(own.get(name))
        : borrowed.computeIfAbsent(name, this::read);
  }

  private Optional<ClassNode> read(String name) {
    if (OF_THE_JDK.matcher(name).matches()) {
      return Optional.empty();
    }
    try (InputStream in = libraries.getResourceAsStream(name + ".class")) {
      return in == null ? Optional.empty() : Optional.of(parse(in.readAllBytes()));
    } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException unreadable) {
      // The JVM will not run it either, or the fence will have to do.
      return Optional.empty();
    }
  }
}
