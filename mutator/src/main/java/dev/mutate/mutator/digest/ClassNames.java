package dev.mutate.mutator.digest;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Names for classes that outlive edits. javac numbers anonymous and local classes through the whole
 * file, so here each is named by the method around it and its place in that method.
 */
public final class ClassNames {
  private static final Pattern NUMBERED = Pattern.compile(".*\\$\\d+[^$/]*");

  private record Place(String outer, String method, int rank) {}

  private final Map<String, Place> places = new HashMap<>();
  private final Map<String, Map<String, String>> accessorsByClass = new ConcurrentHashMap<>();
  private final Function<String, Optional<byte[]>> classFiles;

  /**
   * Reads the numbered classes among these.
   *
   * @param classFiles by internal name
   */
  public ClassNames(Set<String> names, Function<String, byte[]> classFiles) {
    this.classFiles = name -> Optional.of(name).filter(names::contains).map(classFiles);
    Map<List<String>, Integer> counts = new HashMap<>();
    names.stream()
        .filter(NUMBERED.asMatchPredicate())
        .sorted(Comparator.comparing(String::length).thenComparing(Comparator.naturalOrder()))
        .forEach(
            name -> {
              ClassNode type = new ClassNode();
              new ClassReader(classFiles.apply(name)).accept(type, ClassReader.SKIP_CODE);
              if (type.outerClass != null
                  && name.startsWith(type.outerClass + "$")
                  && (type.access & Opcodes.ACC_SYNTHETIC) == 0) {
                String method =
                    (type.outerMethod + type.outerMethodDesc).replaceAll("\\$\\d+", "\\$");
                // Local classes are numbered apart for each name.
                method += name.substring(type.outerClass.length()).replaceFirst("\\d+", "");
                int rank = counts.merge(List.of(type.outerClass, method), 1, Integer::sum);
                places.put(name, new Place(type.outerClass, method, rank));
              }
            });
  }

  public Optional<byte[]> classFile(String name) {
    return classFiles.apply(name);
  }

  /**
   * Stable names for a class's methods such as {@code access$100}, by name and descriptor. javac
   * numbers them by first use, so each is named by what it does.
   */
  Map<String, String> accessors(String className) {
    return accessorsByClass.computeIfAbsent(className, this::nameAccessors);
  }

  private Map<String, String> nameAccessors(String className) {
    ClassNode type = new ClassNode();
    classFile(className)
        .ifPresent(bytes -> new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG));
    Map<String, String> accessors = new HashMap<>();
    for (MethodNode method : type.methods) {
      if (method.name.startsWith("access$")) {
        StringBuilder name = new StringBuilder("access");
        for (AbstractInsnNode node : method.instructions) {
          name.append('$').append(node.getOpcode());
          if (node instanceof MethodInsnNode call) {
            name.append(call.name);
          } else if (node instanceof FieldInsnNode field) {
            name.append(field.name);
          }
        }
        accessors.put(method.name + method.desc, name.toString());
      }
    }
    return accessors;
  }

  public String stable(String name) {
    Place place = places.get(name);
    if (place != null) {
      return stable(place.outer()) + "." + place.method() + "#" + place.rank();
    }
    int dollar = name.lastIndexOf('$');
    return dollar < 0 ? name : stable(name.substring(0, dollar)) + name.substring(dollar);
  }

  private String stable(Type type) {
    return switch (type.getSort()) {
      case Type.OBJECT -> stable(type.getInternalName());
      case Type.ARRAY -> "[".repeat(type.getDimensions()) + stable(type.getElementType());
      default -> type.getDescriptor();
    };
  }

  String stableDescriptor(String descriptor) {
    return Stream.concat(
            Stream.of(Type.getArgumentTypes(descriptor)), Stream.of(Type.getReturnType(descriptor)))
        .map(this::stable)
        .collect(Collectors.joining(",", "(", ")"));
  }
}
