package dev.mutate.mutator;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Uses of static fields through which one test can leave something for the next. */
final class StaticState {
  private static final Set<String> IMMUTABLE =
      Set.of(
          "java.lang.String",
          "java.lang.Class",
          "java.lang.Boolean",
          "java.lang.Character",
          "java.lang.Integer",
          "java.lang.Long",
          "java.math.BigDecimal",
          "java.math.BigInteger",
          "java.nio.charset.Charset",
          "java.util.regex.Pattern");

  private StaticState() {}

  static boolean isUsedIn(MethodNode method) {
    if (method.name.equals("<clinit>")) {
      return false;
    }
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof FieldInsnNode field
          && (field.getOpcode() == Opcodes.PUTSTATIC
              || (field.getOpcode() == Opcodes.GETSTATIC
                  && mayChange(field)
                  && (!isTable(field) || writesArrays(method))))) {
        return true;
      }
    }
    return false;
  }

  /**
   * A constant of its own class's type is an enum's or a default, unless its name says singleton.
   */
  private static boolean mayChange(FieldInsnNode field) {
    Type type = Type.getType(field.desc);
    boolean isOwnConstant =
        field.desc.equals("L" + field.owner + ";")
            && field.name.equals(field.name.toUpperCase(Locale.ROOT))
            && !field.name.contains("INSTANCE");
    return type.getSort() >= Type.ARRAY
        && !isOwnConstant
        && !IMMUTABLE.contains(type.getClassName())
        && !field.owner.startsWith("java/")
        && !field.name.startsWith("$")
        && !field.name.startsWith("EMPTY");
  }

  private static boolean isTable(FieldInsnNode field) {
    return field.desc.startsWith("[") && field.desc.length() == 2;
  }

  private static boolean writesArrays(MethodNode method) {
    return Stream.of(method.instructions.toArray())
        .anyMatch(
            node ->
                (node.getOpcode() >= Opcodes.IASTORE && node.getOpcode() <= Opcodes.SASTORE)
                    || (node instanceof MethodInsnNode call
                        && (call.name.equals("fill") || call.name.equals("arraycopy"))));
  }
}
