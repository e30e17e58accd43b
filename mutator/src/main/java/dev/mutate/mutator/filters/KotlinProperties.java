package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;

/** Accessors that the source does not write out, and the field writes that it does not show. */
final class KotlinProperties implements Filter {
  /** An internal name ends in its module, and one with a value class in a hash. */
  private static final Pattern GETTER = Pattern.compile("(?:get|(?=is))([^$-]+)([$-].*)?");

  @Override
  public void markMethod(Body body, BitSet made) {
    if (isDefaultSetter(body) || isDefaultGetter(body)) {
      made.set(0, body.size());
    }
  }

  @Override
  public void mark(Body body, int at, BitSet made) {
    String field = Shapes.field(body, at);
    if (field.equals("$$delegatedProperties")) {
      // The table is filled first of all, and then read by a constant index.
      made.set(
          Shapes.isFieldWrite(body, at) ? 0 : at, Shapes.isFieldWrite(body, at) ? at + 1 : at + 2);
    } else if (Shapes.isFieldWrite(body, at) && storesParameter(body, at)) {
      made.set(at);
    }
  }

  private static boolean isDefaultSetter(Body body) {
    return Declarations.hasLocal(body.method(), "<set-?>"::equals);
  }

  /** It returns the property's field, checks that for {@code lateinit}, or asks a delegate. */
  private static boolean isDefaultGetter(Body body) {
    Matcher getter = GETTER.matcher(body.method().name);
    if (!getter.matches() || !body.method().desc.startsWith("()")) {
      return false;
    }
    String property = getter.group(1);
    int read = body.opcode(0) == Opcodes.ALOAD ? 1 : 0;
    // A companion's fields are in the class around it.
    String field =
        Shapes.field(body, read)
            + Shapes.callee(body, read).replaceFirst("^access\\$get(.*)\\$cp$|.*", "$1");
    boolean isLateinit =
        body.size() <= read + 10
            && IntStream.range(0, body.size())
                .anyMatch(at -> body.calls(at, "throwUninitializedPropertyAccessException"))
            && IntStream.range(0, body.size()).allMatch(at -> body.line(at) == body.line(0))
            && body.opcode(body.size() - 2) == Opcodes.ACONST_NULL;
    return field.equalsIgnoreCase(property + "$delegate")
        || (field.equalsIgnoreCase(property) && (body.size() == read + 2 || isLateinit));
  }

  /** A {@code var} parameter. Unlike other constructors, the primary one ends on its first line. */
  private static boolean storesParameter(Body body, int at) {
    return body.method().name.equals("<init>")
        && body.line(body.size() - 1) <= body.line(at)
        && Shapes.isLoad(body, at - 1)
        && body.variable(at - 1)
            .filter(local -> local.name.equals(Shapes.field(body, at)))
            .isPresent();
  }
}
