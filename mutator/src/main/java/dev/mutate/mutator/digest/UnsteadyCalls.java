package dev.mutate.mutator.digest;

import java.util.List;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Calls that can make a test pass one time and fail the next. */
final class UnsteadyCalls {
  private static final List<String> OWNERS =
      List.of(
          "java/lang/Thread",
          "java/lang/Process",
          "java/lang/ref/",
          "java/io/File",
          "java/nio/file/",
          "java/nio/channels/",
          "java/net/",
          "java/sql/",
          "java/time/Clock",
          "java/util/Date",
          "java/util/Calendar",
          "java/util/Timer",
          "java/util/concurrent/");
  private static final Set<String> NAMES =
      Set.of(
          "currentTimeMillis",
          "nanoTime",
          "now",
          "identityHashCode",
          "shuffle",
          "parallel",
          "parallelStream",
          "wait",
          "await",
          "gc");

  private UnsteadyCalls() {}

  static boolean areIn(MethodNode method) {
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof MethodInsnNode call && isUnsteady(call)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isUnsteady(MethodInsnNode call) {
    return NAMES.contains(call.name)
        || call.name.startsWith("random")
        || call.name.startsWith("assertTimeout")
        || call.owner.contains("Random")
        || OWNERS.stream().anyMatch(call.owner::startsWith);
  }
}
