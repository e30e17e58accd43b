package dev.mutate.mutator.digest;

import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the calls that may leave something where a new class loader does not reset it. */
final class OutsideWrites {
  /** Types whose objects hold only what they are given, and the tests' own tools. */
  private static final Pattern PLAIN_TYPE =
      Pattern.compile(
          "\\[.*|java/lang/(?!Runtime$|Thread|Process|System$)\\w+|java/(lang/(invoke|reflect|annotation)|math|text|time|io|nio)/.*"
              + "|java/util/((function|regex|stream|concurrent/atomic)/)?[\\w$]+|java/net/UR[IL]"
              + "|(junit|org/(junit|opentest4j|testng|hamcrest|assertj|mockito))/.*");

  private static final Pattern WRITE =
      Pattern.compile(
          ".*\\.setDefault|java/io/(FileOutputStream|FileWriter|RandomAccessFile)\\..*"
              + "|java/io/File\\.(create|delete|mkdir|rename|set).*|java/nio/channels/.*"
              + "|java/nio/file/Files\\.(copy|create|delete|move|new(Buffered)?(Output|Writer|Byte)|set|write).*");

  /** Workers watch and restore the standard streams. */
  private static final Pattern HARMLESS =
      Pattern.compile("java/lang/System\\.(arraycopy|gc|set(In|Out|Err))|java/lang/Thread\\.sleep");

  private OutsideWrites() {}

  static boolean areIn(MethodNode method, Predicate<String> isOwn) {
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof MethodInsnNode call && !isOwn.test(call.owner) && mayWrite(call)) {
        return true;
      }
      if (node instanceof FieldInsnNode use
          && !isOwn.test(use.owner)
          && (use.getOpcode() == Opcodes.PUTSTATIC
              || (use.getOpcode() == Opcodes.GETSTATIC && StaticState.looksMutable(use)))) {
        return true;
      }
    }
    return false;
  }

  /** A constructor, or a static method with a result, is taken to be called for that result. */
  private static boolean mayWrite(MethodInsnNode call) {
    String name = call.owner + "." + call.name;
    int next = call.getNext() == null ? Opcodes.NOP : call.getNext().getOpcode();
    boolean usesResult = !call.desc.endsWith("V") && next != Opcodes.POP && next != Opcodes.POP2;
    boolean isQuery =
        call.name.equals("<init>") || (call.getOpcode() == Opcodes.INVOKESTATIC && usesResult);
    return WRITE.matcher(name).matches()
        || !(isQuery
            || PLAIN_TYPE.matcher(call.owner).matches()
            || HARMLESS.matcher(name).matches());
  }
}
