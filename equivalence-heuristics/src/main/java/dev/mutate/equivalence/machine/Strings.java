package dev.mutate.equivalence.machine;

import dev.mutate.equivalence.program.ValueClasses;
import dev.mutate.equivalence.values.Comparison;
import dev.mutate.equivalence.values.Comparison.Relation;
import dev.mutate.equivalence.values.Domain;
import dev.mutate.equivalence.values.Facts;
import dev.mutate.equivalence.values.Operation;
import dev.mutate.equivalence.values.Term;
import dev.mutate.equivalence.values.Terms;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** The contracts of {@code String}. */
final class Strings {
  private static final Domain POSITION = Domain.ints(-1, Integer.MAX_VALUE);

  private Strings() {}

  /**
   * Null if nothing is known of the call.
   *
   * @param arguments start with the string, which is not null
   */
  static @Nullable Term call(State state, MethodInsnNode call, List<Term> arguments) {
    Terms terms = state.terms();
    Term text = arguments.get(0);
    Term length = terms.length(text);
    return switch (call.name + call.desc) {
      case "length()I" -> length;
      case "isEmpty()Z" -> terms.of(Domain.BOOLEAN, Operation.IS_ZERO, length);
      case "toString()Ljava/lang/String;" -> text;
      case "equals(Ljava/lang/Object;)Z" ->
          text.equals(arguments.get(1))
              ? terms.constant(1)
              : terms.of(Domain.BOOLEAN, Operation.EQUALS, arguments);
      case "charAt(I)C" -> {
        state.checkIndex("charAt", arguments.get(1), length);
        yield terms.of(Domain.of(Type.CHAR_TYPE), "charAt", arguments);
      }
      case "toCharArray()[C" ->
          state.fresh(Domain.OBJECT, Operation.NEW_ARRAY, List.of(length, text));
      case "trim()Ljava/lang/String;",
          "strip()Ljava/lang/String;",
          "toLowerCase()Ljava/lang/String;",
          "toUpperCase()Ljava/lang/String;" ->
          state.fresh(Domain.STRING.withoutNull(), call.name, arguments);
      case "substring(I)Ljava/lang/String;", "substring(II)Ljava/lang/String;" ->
          substring(state, call, arguments);
      case "concat(Ljava/lang/String;)Ljava/lang/String;" -> concat(state, arguments);
      default -> search(state, call, arguments);
    };
  }

  /**
   * For all of it or none, the JDK makes no new string, which its documentation does not promise.
   */
  private static Term substring(State state, MethodInsnNode call, List<Term> arguments) {
    Facts facts = state.facts();
    Term text = arguments.get(0);
    Term length = state.terms().length(text);
    Term start = arguments.get(1);
    Term end = arguments.size() > 2 ? arguments.get(2) : length;
    boolean isWhole = facts.range(start).is(0) && facts.same(end, length);
    if ((isWhole || isEmptyPart(facts, start, end, length))
        && state.context().assumes(Assumption.CONTRACTS)) {
      return isWhole ? text : state.terms().constant("");
    }
    state.check(
        Calls.name(call),
        arguments,
        new Comparison(start, Relation.AT_LEAST, state.terms().zero()),
        new Comparison(start, Relation.AT_MOST, end),
        new Comparison(end, Relation.AT_MOST, length));
    Term size = state.algebra().apply(Operation.SUBTRACT, end, start);
    return state.fresh(
        Domain.STRING.withoutNull(), Operation.NEW_STRING, List.of(size, text, start));
  }

  /** With nothing to add, it is documented to give the very same string. */
  private static @Nullable Term concat(State state, List<Term> arguments) {
    Term text = arguments.get(0);
    Term added = arguments.get(1);
    if (isEmpty(state, added)) {
      return text;
    }
    boolean isOnlyAdded =
        isEmpty(state, text)
            && state.facts().range(added).low() > 0
            && state.context().assumes(Assumption.IDENTITY);
    return isOnlyAdded ? added : null;
  }

  /** A string as a method's result, where any empty one is as good as the literal. */
  static Term returned(State state, Term text) {
    boolean isAsLiteral =
        text.constant() == null
            && isEmpty(state, text)
            && state.context().assumes(Assumption.IDENTITY);
    return isAsLiteral ? state.terms().constant("") : text;
  }

  private static boolean isEmpty(State state, Term text) {
    return state.facts().range(text).low() > 0
        && state.facts().range(state.terms().length(text)).is(0);
  }

  /** Whether a part is empty, and lies within the whole. */
  static boolean isEmptyPart(Facts facts, Term start, Term end, Term length) {
    return facts.same(start, end)
        && ((facts.range(start).low() >= 0 && facts.difference(end, length).high() <= 0)
            || facts.same(end, length));
  }

  private static @Nullable Term search(State state, MethodInsnNode call, List<Term> arguments) {
    boolean isPart =
        List.of("startsWith", "endsWith", "contains").contains(call.name)
            && arguments.size() == 2
            && (arguments.get(1).domain().kind() == Domain.Kind.STRING
                || ValueClasses.takesOnlyValues(call.desc));
    // With a third argument, the search checks its range.
    boolean isPosition =
        List.of("indexOf", "lastIndexOf").contains(call.name) && arguments.size() <= 3;
    if (!isPart && !isPosition) {
      return null;
    }
    if (arguments.get(1).domain().isReference()) {
      state.checkNotNull(arguments.get(1));
    }
    Terms terms = state.terms();
    if (isPart) {
      return terms.of(
          Domain.BOOLEAN, Operation.HAS_PART, State.followedBy(arguments, terms.label(call.name)));
    }
    Operation search = call.name.equals("indexOf") ? Operation.INDEX_OF : Operation.LAST_INDEX_OF;
    return terms.of(POSITION, search, arguments);
  }
}
