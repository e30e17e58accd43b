package dev.mutate.mutator.ignore;

import java.util.regex.Pattern;
import org.objectweb.asm.tree.MethodInsnNode;

/** Guesses from a method's name whether it changes anything. Most names say neither. */
final class CallNames {
  private static final Pattern VALUE_CLASS =
      Pattern.compile(
          "java/lang/(String|Math|StrictMath|Boolean|Byte|Short|Character|Integer|Long|Float|Double)"
              + "|java/math/\\w+|java/time/[\\w/]+");

  /** Before Java 11, {@code access$100} reads a private field of the outer class. */
  private static final Pattern QUERY =
      Pattern.compile(
          "(is|has|get|contains|equals|to)([A-Z].*)?|size|length|name|ordinal|compareTo|hashCode"
              + "|nanoTime|currentTimeMillis|iterator|keySet|values|entrySet|areEqual|stringPlus"
              + "|(int|long|double)Value|access\\$(\\d*00|get.*)");

  private static final Pattern COMMAND =
      Pattern.compile(
          "(add|append|insert|put|set|remove|delete|clear|replace|merge|update|save|create|register"
              + "|push|pop|offer|poll|take|drain|next|read|skip|write|flush|send|close|commit"
              + "|increment|decrement|run|execute|process|submit|start|stop|cancel|try|acquire"
              + "|release|mkdirs?|rename|move|getAnd|getOrCreate|compareAnd|computeIf)([A-Z].*)?"
              + "|.*AndGet|access\\$(\\d+(?<!00)|set.*)");

  private CallNames() {}

  static boolean isQuery(MethodInsnNode call) {
    return isOfValue(call) || (QUERY.matcher(call.name).matches() && !isCommand(call));
  }

  static boolean isCommand(MethodInsnNode call) {
    return COMMAND.matcher(call.name).matches() && !isOfValue(call);
  }

  private static boolean isOfValue(MethodInsnNode call) {
    return VALUE_CLASS.matcher(call.owner).matches();
  }
}
