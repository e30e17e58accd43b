package dev.mutate.runner.inferring;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** The characters and short strings that a method's code names. Parsers branch on little else. */
public final class Words {
  /** A longer string is mostly a message. */
  private static final int LONGEST = 8;

  private static final int MOST = 24;

  private Words() {}

  /** Those of the method come before those of the methods of its class that it calls. */
  public static List<String> of(ClassNode type, MethodNode method) {
    Set<String> called =
        Stream.of(method.instructions.toArray())
            .flatMap(
                each ->
                    each instanceof MethodInsnNode call && call.owner.equals(type.name)
                        ? Stream.of(call.name + call.desc)
                        : Stream.empty())
            .collect(Collectors.toSet());
    return Stream.concat(
            Stream.of(method),
            type.methods.stream().filter(each -> called.contains(each.name + each.desc)))
        .flatMap(each -> Stream.of(each.instructions.toArray()))
        .flatMap(Words::named)
        .distinct()
        .limit(MOST)
        .toList();
  }

  private static Stream<String> named(AbstractInsnNode instruction) {
    if (instruction instanceof LdcInsnNode load && load.cst instanceof String text) {
      return Stream.of(text).filter(word -> !word.isEmpty() && word.length() <= LONGEST);
    }
    return numbers(instruction)
        .filter(code -> (code >= ' ' && code <= '~') || "\t\n\r".indexOf(code) >= 0)
        .mapToObj(Character::toString);
  }

  private static IntStream numbers(AbstractInsnNode instruction) {
    if (instruction instanceof IntInsnNode push && push.getOpcode() == Opcodes.BIPUSH) {
      return IntStream.of(push.operand);
    }
    if (instruction instanceof LookupSwitchInsnNode lookup) {
      return lookup.keys.stream().mapToInt(Integer::intValue);
    }
    return instruction instanceof TableSwitchInsnNode table
        ? IntStream.rangeClosed(table.min, table.max)
            .filter(key -> !table.labels.get(key - table.min).equals(table.dflt))
        : IntStream.empty();
  }
}
