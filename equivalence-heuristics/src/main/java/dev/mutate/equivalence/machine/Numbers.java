package dev.mutate.equivalence.machine;

import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import dev.mutate.equivalence.values.Domain;
import dev.mutate.equivalence.values.Operation;
import dev.mutate.equivalence.values.Range;
import dev.mutate.equivalence.values.Term;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** The contracts of {@code Math} and of the classes that box numbers. */
final class Numbers {
  /** These give a value for any arguments, and the same one each time. */
  private static final Pattern TOTAL =
      Pattern.compile(
          "min|max|abs|sqrt|floor|ceil|rint|round|signum|compare|digit|charCount|getType|hashCode"
              + "|is[A-Z]\\w*|to(Lower|Upper|Title)Case|[a-z]+Value|\\w+To\\w*Bits|numberOf\\w+"
              + "|bitCount|highestOneBit|lowestOneBit");

  private static final Range CACHED = new Range(Byte.MIN_VALUE, Byte.MAX_VALUE);

  private Numbers() {}

  /** Null if nothing is known of the call but that it only reads. */
  static @Nullable Term call(State state, MethodInsnNode call, List<Term> arguments) {
    if (arguments.isEmpty() || call.owner.equals("java/lang/String")) {
      return null;
    }
    Term first = arguments.get(0);
    Domain result = Domain.of(Type.getReturnType(call.desc));
    if (call.name.equals("valueOf") && !first.domain().isReference()) {
      return box(state, call.owner, first);
    }
    if (call.getOpcode() == INVOKESTATIC && first.domain().isWhole()) {
      Term whole = ofWholeNumbers(state, call.name, arguments);
      if (whole != null) {
        return whole;
      }
    }
    return TOTAL.matcher(call.name).matches()
        ? state.terms().of(narrowed(call.name, result), Calls.name(call), arguments)
        : null;
  }

  private static Domain narrowed(String name, Domain result) {
    return switch (name) {
      case "charCount" -> Domain.ints(1, 2);
      case "digit" -> Domain.ints(-1, Character.MAX_RADIX - 1);
      case "bitCount", "numberOfLeadingZeros", "numberOfTrailingZeros" -> Domain.ints(0, Long.SIZE);
      default -> result;
    };
  }

  private static @Nullable Term ofWholeNumbers(State state, String name, List<Term> arguments) {
    Term first = arguments.get(0);
    return switch (name) {
      case "min" -> state.algebra().apply(Operation.MIN, first, arguments.get(1));
      case "max" -> state.algebra().apply(Operation.MAX, first, arguments.get(1));
      case "abs" -> state.terms().of(first.domain().widened(), Operation.ABS, first);
      default -> null;
    };
  }

  /** Outside the cache, two boxes of one number are two objects. */
  private static Term box(State state, String type, Term value) {
    return value.domain().isWhole() && state.facts().range(value).isWithin(CACHED)
        ? canonicalBox(state, type, state.facts().simplest(value))
        : state.fresh(Domain.OBJECT, type, List.of(value));
  }

  static Term canonicalBox(State state, String type, Term value) {
    return state.terms().of(Domain.OBJECT, type, value);
  }
}
