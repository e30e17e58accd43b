package dev.mutate.equivalence.program;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The JDK's calls that change nothing and run none of the user's code, though they may throw. */
public final class ValueClasses {
  private static final Set<String> IMMUTABLE =
      Stream.of(
              "String",
              "Math",
              "StrictMath",
              "Boolean",
              "Byte",
              "Character",
              "Short",
              "Integer",
              "Long",
              "Float",
              "Double")
          .map(name -> "java/lang/" + name)
          .collect(Collectors.toUnmodifiableSet());

  private static final Pattern PLAIN =
      Pattern.compile("java/lang/(Object|Enum|Record|\\w+Exception)");

  private ValueClasses() {}

  public static boolean isReadOnly(MethodInsnNode call) {
    return IMMUTABLE.contains(call.owner)
        && !call.name.equals("random")
        && (takesOnlyValues(call.desc) || call.name.equals("equals"));
  }

  /** This cannot even throw. */
  static boolean isBoxing(MethodInsnNode call) {
    return isReadOnly(call) && call.name.equals("valueOf") && !call.desc.startsWith("(L");
  }

  /** Of any other object, a concatenation calls {@code toString()}. */
  public static boolean isConcatenationOfValues(InvokeDynamicInsnNode call) {
    return call.bsm.getOwner().equals("java/lang/invoke/StringConcatFactory")
        && takesOnlyValues(call.desc);
  }

  public static boolean takesOnlyValues(String descriptor) {
    return Stream.of(Type.getArgumentTypes(descriptor))
        .allMatch(
            type -> type.getSort() < Type.ARRAY || IMMUTABLE.contains(type.getInternalName()));
  }

  /**
   * The constructor of {@code Object}, of {@code Enum}, or of one of the JDK's plain exceptions.
   */
  static boolean isPlainConstructor(MethodInsnNode call) {
    return call.name.equals("<init>")
        && takesOnlyValues(call.desc)
        && PLAIN.matcher(call.owner).matches();
  }
}
