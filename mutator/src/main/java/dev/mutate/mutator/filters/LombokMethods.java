package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Methods that Lombok adds. A field's initializer stays the user's code where Lombok moves it: into
 * a constructor, a lazy getter, or the method behind {@code @Builder.Default}.
 */
final class LombokMethods implements Filter {
  private static final String ANNOTATION = "Llombok/Generated;";

  private static final Pattern FIXED_NAME =
      Pattern.compile(
          "<init>|equals|canEqual|hashCode|toString|build|builder|toBuilder|of|\\$default\\$.*");

  private static final Pattern ACCESSOR_PREFIX = Pattern.compile("^(get|is|set|with)(?=\\p{Lu})");

  @Override
  public void markMethod(Body body, BitSet made) {
    // People also put the annotation on their own methods, which end on a later line.
    if (body.line(body.size() - 1) > body.line(0) || !(isAnnotated(body) || isAppended(body))) {
      return;
    }
    BitSet lombok = new BitSet();
    lombok.set(0, body.size());
    if (body.method().name.equals("<init>")) {
      clearInitializers(body, lombok);
    } else if (body.method().name.startsWith("$default$")) {
      lombok.clear(0, body.size() - 1);
    } else {
      clearLazyValue(body, lombok);
    }
    made.or(lombok);
  }

  /** Initializers keep their lines, and Lombok's own code has that of its annotation. */
  private static void clearInitializers(Body body, BitSet lombok) {
    IntStream.range(0, body.size())
        .filter(at -> body.line(at) != body.line(0))
        .forEach(lombok::clear);
  }

  /** The value comes after the second test for null, and goes to {@code actualValue}. */
  private static void clearLazyValue(Body body, BitSet lombok) {
    int[] tests =
        IntStream.range(0, body.size())
            .filter(at -> body.opcode(at) == Opcodes.IFNONNULL)
            .toArray();
    IntStream.range(0, body.size())
        .filter(at -> Code.isStore(body.at(at)) && tests.length > 1 && at > tests[1])
        .filter(
            at ->
                Shapes.declared(body, at)
                    .filter(local -> local.name.equals("actualValue"))
                    .isPresent())
        .findFirst()
        .ifPresent(store -> lombok.clear(tests[1] + 1, store));
  }

  private static boolean isAnnotated(Body body) {
    return Declarations.has(body.method().invisibleAnnotations, ANNOTATION);
  }

  /**
   * Methods are in the order of the source, and Lombok adds its own after them, on the lines of its
   * annotations. So they start with the first method on a line that gives Lombok away.
   */
  private static boolean isAppended(Body body) {
    ClassNode type = body.owner();
    if (body.line(0) == 0
        // What a record gets for free is out of order too.
        || "java/lang/Record".equals(type.superName)
        || type.sourceFile == null
        || !type.sourceFile.endsWith(".java")
        || !hasLomboksName(type, body.method())) {
      return false;
    }
    List<MethodNode> methods = declaredMethods(type);
    Set<Integer> lines = telltaleLines(methods);
    List<MethodNode> appended =
        methods.stream().dropWhile(each -> !lines.contains(Declarations.firstLine(each))).toList();
    return appended.contains(body.method())
        && appended.stream().allMatch(each -> hasLomboksName(type, each));
  }

  /** A default constructor comes first, and may share the line of the class's annotation. */
  private static List<MethodNode> declaredMethods(ClassNode type) {
    return type.methods.stream()
        .filter(each -> !Declarations.isSynthetic(each.access) && !each.name.equals("<clinit>"))
        .dropWhile(each -> each.name.equals("<init>") && each.desc.equals("()V"))
        .filter(each -> Declarations.firstLine(each) > 1)
        .toList();
  }

  /** Lines that are out of order, or that hold two of the methods which Lombok is known for. */
  private static Set<Integer> telltaleLines(List<MethodNode> methods) {
    Set<Integer> lines = new HashSet<>();
    int latest = 0;
    String before = "";
    for (MethodNode method : methods) {
      int line = Declarations.firstLine(method);
      boolean isPair =
          Stream.of(before, method.name).allMatch(FIXED_NAME.asMatchPredicate())
              && !before.equals(method.name);
      if (line < latest || (line == latest && isPair)) {
        lines.add(line);
      }
      latest = Math.max(latest, line);
      before = method.name;
    }
    return lines;
  }

  private static boolean hasLomboksName(ClassNode type, MethodNode method) {
    if (type.name.endsWith("Builder")
        || type.name.endsWith("BuilderImpl")
        || FIXED_NAME.matcher(method.name).matches()) {
      return true;
    }
    String property = ACCESSOR_PREFIX.matcher(method.name).replaceFirst("");
    return type.fields.stream()
        .anyMatch(
            field ->
                field.name.equalsIgnoreCase(property)
                    || field.name.equalsIgnoreCase("is" + property));
  }
}
