package dev.mutate.mutator.digest;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds the code that might meet any state outside the project's classes, even to read it. Unlike
 * {@link OutsideWrites}, it gives no library the benefit of the doubt.
 */
final class OutsideCalls {
  /** Types whose objects hold only what they are given, and assertions. */
  private static final Pattern PLAIN_TYPE =
      Pattern.compile(
          "\\[.*|java/lang/(?!Runtime$|\\w*Thread|Process|System$|ClassLoader|Module)\\w+|java/(lang/annotation|math|text|time|nio/charset)/.*"
              + "|java/nio/\\w+|java/io/(?!File|RandomAccessFile|Console)\\w+|java/net/URI"
              + "|java/util/((function|regex|stream|concurrent/atomic)/)?(?!Timer$|ResourceBundle|ServiceLoader)[\\w$]+"
              + "|java/util/concurrent/(TimeUnit|Concurrent\\w+|CopyOnWrite\\w+)"
              + "|junit/framework/.*|org/(opentest4j|hamcrest|assertj)/.*|org/testng/Assert"
              + "|org/junit/(Ass\\w+|jupiter/api/\\w+|jupiter/params/provider/\\w+)");

  /** Members of those that lead outside all the same. */
  private static final Pattern LEAKS =
      Pattern.compile(
          "java/(?!util/(Locale|TimeZone)\\.).*\\.setDefault\\(.*|.*\\(.*Ljava/(io/File|nio/file/Path);.*"
              + "|java/(io/Print\\w+|util/Formatter)\\.<init>\\(Ljava/lang/String;.*|java/lang/Class\\.(forName|newInstance).*");

  /** Workers watch the standard streams, as they do the locale and the time zone. */
  private static final Pattern HARMLESS =
      Pattern.compile(
          "java/lang/System\\.(arraycopy|lineSeparator|identityHashCode|getProperty|nanoTime|currentTimeMillis|out|err|setOut|setErr)\\b.*");

  /** A project calls few members many times. */
  private final Map<Handle, Boolean> known = new ConcurrentHashMap<>();

  boolean areIn(MethodNode method, Predicate<String> isOwn) {
    return Stream.of(method.instructions.toArray())
        .flatMap(OutsideCalls::members)
        .anyMatch(member -> !isOwn.test(member.getOwner()) && leadsOutside(member));
  }

  private static Stream<Handle> members(AbstractInsnNode node) {
    if (node instanceof MethodInsnNode call) {
      return Stream.of(
          new Handle(Opcodes.H_INVOKEVIRTUAL, call.owner, call.name, call.desc, false));
    }
    if (node instanceof FieldInsnNode use) {
      return Stream.of(new Handle(Opcodes.H_GETFIELD, use.owner, use.name, " ", false));
    }
    return node instanceof InvokeDynamicInsnNode lambda
        ? Stream.of(lambda.bsmArgs).filter(Handle.class::isInstance).map(Handle.class::cast)
        : Stream.empty();
  }

  private boolean leadsOutside(Handle member) {
    return known.computeIfAbsent(
        member,
        key -> {
          String name = member.getOwner() + "." + member.getName() + member.getDesc();
          return PLAIN_TYPE.matcher(member.getOwner()).matches()
              ? LEAKS.matcher(name).matches()
              : !HARMLESS.matcher(name).matches();
        });
  }
}
