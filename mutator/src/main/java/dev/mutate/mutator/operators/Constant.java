package dev.mutate.mutator.operators;

import dev.mutate.mutator.code.Code;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * A value that a method can be made to return.
 *
 * @param code pushes the value
 * @param synonym another way in which source code commonly makes that value
 */
record Constant(String text, List<AbstractInsnNode> code, List<AbstractInsnNode> synonym) {

  /**
   * The constants for a return type, {@code false} before {@code true}.
   *
   * @param isJava8 whether the class may call a static method of an interface
   */
  static List<Constant> of(Type type, boolean isJava8) {
    return switch (type.getSort()) {
      case Type.BOOLEAN -> List.of(plain("false", Code.push(0)), plain("true", Code.push(1)));
      case Type.OBJECT -> ofClass(type, isJava8);
      case Type.ARRAY -> List.of(plain("null", Code.zero(type)));
      default -> List.of(plain("0", Code.zero(type)));
    };
  }

  private static List<Constant> ofClass(Type type, boolean isJava8) {
    String name = type.getInternalName();
    if (name.equals("java/lang/Boolean")) {
      return List.of(boxedBoolean(type, false), boxedBoolean(type, true));
    }
    return List.of(
        switch (name) {
          case "java/lang/String" -> plain("\"\"", new LdcInsnNode(""));
          case "java/lang/Byte" -> boxedZero(type, Type.BYTE_TYPE);
          case "java/lang/Short" -> boxedZero(type, Type.SHORT_TYPE);
          case "java/lang/Character" -> boxedZero(type, Type.CHAR_TYPE);
          case "java/lang/Integer" -> boxedZero(type, Type.INT_TYPE);
          case "java/lang/Long" -> boxedZero(type, Type.LONG_TYPE);
          case "java/lang/Float" -> boxedZero(type, Type.FLOAT_TYPE);
          case "java/lang/Double" -> boxedZero(type, Type.DOUBLE_TYPE);
          case "java/util/List", "java/util/Collection", "java/lang/Iterable" ->
              emptyCollection("List");
          case "java/util/Set" -> emptyCollection("Set");
          case "java/util/Map" -> emptyCollection("Map");
          case "java/util/Optional",
              "java/util/OptionalInt",
              "java/util/OptionalLong",
              "java/util/OptionalDouble" ->
              empty(name, false);
          case "java/util/stream/Stream" ->
              isJava8 ? empty(name, true) : plain("null", Code.zero(type));
          default -> plain("null", Code.zero(type));
        });
  }

  private static Constant plain(String text, AbstractInsnNode... code) {
    return new Constant(text, List.of(code), List.of(code));
  }

  private static Constant boxedBoolean(Type type, boolean value) {
    FieldInsnNode field =
        new FieldInsnNode(
            Opcodes.GETSTATIC,
            type.getInternalName(),
            value ? "TRUE" : "FALSE",
            type.getDescriptor());
    return new Constant(
        String.valueOf(value),
        List.of(field),
        List.of(Code.push(value ? 1 : 0), box(type, Type.BOOLEAN_TYPE)));
  }

  private static Constant boxedZero(Type type, Type primitive) {
    return plain("0", Code.zero(primitive), box(type, primitive));
  }

  private static MethodInsnNode box(Type type, Type primitive) {
    return call(
        type.getInternalName(), "valueOf", Type.getMethodDescriptor(type, primitive), false);
  }

  private static Constant emptyCollection(String kind) {
    String descriptor = "()Ljava/util/" + kind + ";";
    return new Constant(
        "an empty " + kind,
        List.of(call("java/util/Collections", "empty" + kind, descriptor, false)),
        List.of(call("java/util/" + kind, "of", descriptor, true)));
  }

  private static Constant empty(String name, boolean isInterface) {
    String text = "an empty " + name.substring(name.lastIndexOf('/') + 1);
    return plain(text, call(name, "empty", "()L" + name + ";", isInterface));
  }

  private static MethodInsnNode call(
      String owner, String name, String descriptor, boolean isInterface) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, owner, name, descriptor, isInterface);
  }
}
