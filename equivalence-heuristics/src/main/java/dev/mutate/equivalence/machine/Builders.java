package dev.mutate.equivalence.machine;

import dev.mutate.equivalence.program.ValueClasses;
import dev.mutate.equivalence.values.Domain;
import dev.mutate.equivalence.values.Facts;
import dev.mutate.equivalence.values.Operation;
import dev.mutate.equivalence.values.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodInsnNode;

/** The contracts of {@code StringBuilder}. The class is final, so they are no assumption. */
record Builders(State state, Containers containers) {
  /** Null if nothing is known of the call. */
  @Nullable Term call(MethodInsnNode call, List<Term> arguments) {
    Facts facts = state.facts();
    Term length = containers.size(arguments.get(0));
    return switch (call.name) {
      case "length" -> length;
      case "charAt" -> containers.element(call, arguments);
      case "toString" ->
          state.fresh(
              Domain.STRING.withoutNull(),
              Operation.NEW_STRING,
              containers.withContents(List.of(length, arguments.get(0))));
      case "setLength" -> change(call, arguments, facts.same(arguments.get(1), length));
      case "delete" ->
          change(
              call,
              arguments,
              Strings.isEmptyPart(facts, arguments.get(1), arguments.get(2), length));
      case "deleteCharAt", "setCharAt", "reverse" -> change(call, arguments, false);
      case "append" -> append(call, arguments);
      default -> null;
    };
  }

  private Term change(MethodInsnNode call, List<Term> arguments, boolean changesNothing) {
    if (!changesNothing) {
      state.change(Memory.CONTENTS, Calls.name(call), arguments);
    }
    return arguments.get(0);
  }

  /** A string that is not null is appended alike as a whole and as a part from end to end. */
  private @Nullable Term append(MethodInsnNode call, List<Term> arguments) {
    Term text = arguments.get(1);
    if (text.domain().kind() != Domain.Kind.STRING) {
      return ValueClasses.takesOnlyValues(call.desc) ? change(call, arguments, false) : null;
    }
    Facts facts = state.facts();
    boolean isPart = arguments.size() > 2;
    Term length = state.terms().length(text);
    Term start = isPart ? arguments.get(2) : state.terms().zero();
    Term end = isPart ? arguments.get(3) : length;
    boolean isWhole =
        !isPart
            || (facts.range(text).low() > 0 && facts.range(start).is(0) && facts.same(end, length));
    if (!containers.isEmptyPart(text, start, end)) {
      state.change(Memory.CONTENTS, "append", isWhole ? arguments.subList(0, 2) : arguments);
    }
    return arguments.get(0);
  }
}
