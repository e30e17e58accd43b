package dev.mutate.runner.suggesting;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;

/**
 * Finds the static fields that a call sets for later ones. A method that also reads what it writes
 * keeps a cache or a counter, which other tests do not mind.
 */
final class StaticSettings {
  private static final Pattern CHANGE = Pattern.compile("add.*|put|putAll|remove.*|clear");
  private static final Pattern LOOK_UP = Pattern.compile("get.*|contains.*|compute.*|putIfAbsent");

  private StaticSettings() {}

  /** Each as in {@code com.acme.Slots#limit}. */
  static List<String> in(List<Calls.Routine> routines) {
    Set<String> settings = new TreeSet<>();
    for (Calls.Routine routine : routines) {
      if (!routine.code().name.equals("<clinit>")) {
        Set<String> read = fields(routine, Opcodes.GETSTATIC, "");
        fields(routine, Opcodes.PUTSTATIC, "").stream()
            .filter(field -> !read.contains(field))
            .forEach(settings::add);
        if (callsCollection(routine, CHANGE) && !callsCollection(routine, LOOK_UP)) {
          settings.addAll(fields(routine, Opcodes.GETSTATIC, "Ljava/util/"));
        }
      }
    }
    return List.copyOf(settings);
  }

  private static Set<String> fields(Calls.Routine routine, int opcode, String typeStart) {
    Set<String> fields = new HashSet<>();
    for (AbstractInsnNode node : routine.code().instructions) {
      if (node.getOpcode() == opcode
          && node instanceof FieldInsnNode use
          && use.desc.startsWith(typeStart)
          && !use.owner.startsWith("java/")) {
        fields.add(Calls.key(use.owner, use.name, ""));
      }
    }
    return fields;
  }

  private static boolean callsCollection(Calls.Routine routine, Pattern name) {
    return Calls.madeBy(routine)
        .anyMatch(call -> call.owner.startsWith("java/util/") && name.matcher(call.name).matches());
  }
}
