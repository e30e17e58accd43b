package dev.mutate.mutator;

import dev.mutate.mutator.code.Body;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Names the cases of a switch on an enum. Their keys come from a table that the compiler fills
 * elsewhere, or from javac 21 on, are the ordinals if the enum is in the same file.
 */
final class EnumCases {
  private static final Pattern KEY = Pattern.compile("-?\\d+");

  private record Table(String owner, String name) {}

  private final Function<String, Optional<byte[]>> classFiles;
  private final Map<Table, Map<String, String>> tables = new HashMap<>();

  EnumCases(Function<String, Optional<byte[]>> classFiles) {
    this.classFiles = classFiles;
  }

  /** Puts the constant's name for the key in a description, if the switch is on an enum. */
  String named(String description, Body body, int at) {
    Matcher key = KEY.matcher(description);
    Map<String, String> names = names(body, at);
    return key.find() && names.containsKey(key.group())
        ? key.replaceFirst(Matcher.quoteReplacement(names.get(key.group())))
        : description;
  }

  private Map<String, String> names(Body body, int at) {
    if (body.at(at - 1) instanceof MethodInsnNode call && call.name.equals("ordinal")) {
      return outermost(call.owner).equals(outermost(body.owner().name))
          ? tables.computeIfAbsent(new Table(call.owner, ""), table -> ordinals(table.owner()))
          : Map.of();
    }
    if (body.opcode(at - 1) != Opcodes.IALOAD || !body.calls(at - 2, "ordinal")) {
      return Map.of();
    }
    if (body.opcode(at - 3) == Opcodes.SWAP && body.at(at - 4) instanceof FieldInsnNode field) {
      // Kotlin pushes the value first.
      return tables.computeIfAbsent(new Table(field.owner, field.name), this::entries);
    }
    // The table is pushed first, on the stack as it is below the key.
    int depth = body.state(at).stack().size() - 1;
    int start = at - 1;
    while (start > 0 && body.state(start).stack().size() > depth) {
      start--;
    }
    if (body.at(start) instanceof FieldInsnNode field && field.name.startsWith("$")) {
      return tables.computeIfAbsent(new Table(field.owner, field.name), this::entries);
    }
    return body.at(start) instanceof MethodInsnNode call && call.name.startsWith("$")
        ? tables.computeIfAbsent(new Table(call.owner, call.name), this::entries)
        : Map.of();
  }

  private static String outermost(String className) {
    return className.replaceFirst("\\$.*", "");
  }

  private Map<String, String> ordinals(String enumName) {
    Map<String, String> names = new HashMap<>();
    for (FieldNode field : read(enumName).fields) {
      if ((field.access & Opcodes.ACC_ENUM) != 0) {
        names.put(String.valueOf(names.size()), field.name);
      }
    }
    return names;
  }

  /**
   * An entry is {@code table; getstatic constant; ordinal; key; iastore}. javac holds the table in
   * a field, ECJ fills it in a method of its name, and Kotlin stores it in a field once it is full.
   * Kotlin's key for null is -1.
   */
  private Map<String, String> entries(Table table) {
    Map<String, String> names = new HashMap<>(Map.of("-1", "null"));
    for (MethodNode method : read(table.owner()).methods) {
      List<AbstractInsnNode> code = List.of(method.instructions.toArray());
      for (int i = 0; i + 4 < code.size(); i++) {
        if (code.get(i + 1) instanceof FieldInsnNode constant
            && code.get(i + 4).getOpcode() == Opcodes.IASTORE
            && filled(method, code.get(i)).equals(table.name())) {
          AbstractInsnNode push = code.get(i + 3);
          int key =
              push instanceof IntInsnNode number
                  ? number.operand
                  : push.getOpcode() - Opcodes.ICONST_0;
          names.put(String.valueOf(key), constant.name);
        }
      }
    }
    return names;
  }

  private static String filled(MethodNode method, AbstractInsnNode table) {
    if (table instanceof FieldInsnNode field) {
      return field.name;
    }
    AbstractInsnNode store = table;
    while (store != null && store.getOpcode() != Opcodes.PUTSTATIC) {
      store = store.getNext();
    }
    return method.name.equals("<clinit>") && store instanceof FieldInsnNode field
        ? field.name
        : method.name;
  }

  private ClassNode read(String className) {
    ClassNode type = new ClassNode();
    classFiles
        .apply(className)
        .ifPresent(bytes -> new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG));
    return type;
  }
}
