package dev.mutate.runner.inferring;

import dev.mutate.model.Mutant;
import dev.mutate.runner.setup.Subject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A method that relations are wanted for.
 *
 * @param parameters their names, where the class file has them
 * @param words the characters and short strings that its code names
 * @param plugin the full name of the class that will hold its relations. It is in the method's
 *     package
 * @param isCallable whether another class of its package can call it
 */
public record Callee(
    String className,
    String name,
    String descriptor,
    List<String> parameters,
    List<String> words,
    String plugin,
    boolean isCallable) {
  /** The methods that hold these mutants, without constructors, initializers and lambdas. */
  public static List<Callee> of(List<Mutant> mutants, Subject subject) {
    Map<String, Set<String>> methods = new LinkedHashMap<>();
    mutants.forEach(
        mutant ->
            methods
                .computeIfAbsent(mutant.className(), key -> new HashSet<>())
                .add(mutant.method() + mutant.descriptor()));
    List<Callee> callees = new ArrayList<>();
    // Some file systems ignore letter case.
    Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    taken.addAll(subject.classNames());
    methods.forEach(
        (className, wanted) -> {
          ClassNode type = new ClassNode();
          new ClassReader(subject.classFile(className.replace('.', '/')))
              .accept(type, ClassReader.SKIP_FRAMES);
          for (MethodNode method : type.methods) {
            if (wanted.contains(method.name + method.desc)
                && !method.name.startsWith("<")
                && (method.access & Opcodes.ACC_SYNTHETIC) == 0) {
              callees.add(
                  new Callee(
                      className,
                      method.name,
                      method.desc,
                      parameters(method),
                      Words.of(type, method),
                      free(className, method.name, taken),
                      isCallable(type, method)));
            }
          }
        });
    return callees;
  }

  private static boolean isCallable(ClassNode type, MethodNode method) {
    return (method.access & Opcodes.ACC_PRIVATE) == 0
        && SourceVersion.isName(method.name)
        && type.innerClasses.stream()
            .filter(inner -> (type.name + "$").startsWith(inner.name + "$"))
            .noneMatch(
                inner -> inner.outerName == null || (inner.access & Opcodes.ACC_PRIVATE) != 0);
  }

  /** Their names, or {@code arg0} and so on where the class file has none. */
  public static List<String> parameters(MethodNode method) {
    Map<Integer, String> bySlot = new HashMap<>();
    Stream.ofNullable(method.localVariables)
        .flatMap(List::stream)
        .forEach(variable -> bySlot.putIfAbsent(variable.index, variable.name));
    List<String> names = new ArrayList<>();
    int slot = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
    for (Type type : Type.getArgumentTypes(method.desc)) {
      names.add(bySlot.getOrDefault(slot, "arg" + names.size()).replace(' ', '_'));
      slot += type.getSize();
    }
    return names;
  }

  private static String free(String className, String method, Set<String> taken) {
    String start =
        className.replace("$", "") + Character.toUpperCase(method.charAt(0)) + method.substring(1);
    String name = start + "Relations";
    for (int number = 2; !taken.add(name); number++) {
      name = start + number + "Relations";
    }
    return name;
  }

  String simplePlugin() {
    return plugin.substring(plugin.lastIndexOf('.') + 1);
  }

  /** As {@code --include} takes it. */
  public String label() {
    return className + "#" + name + descriptor;
  }

  public boolean has(Mutant mutant) {
    return mutant.className().equals(className)
        && mutant.method().equals(name)
        && mutant.descriptor().equals(descriptor);
  }
}
