package dev.mutate.templates.builtin;

import dev.mutate.metamorphic.Target;
import dev.mutate.metamorphic.Tolerance;
import dev.mutate.templates.term.Conditions;
import dev.mutate.templates.term.Numbers;
import dev.mutate.templates.term.Parts;
import dev.mutate.templates.term.Term;
import java.util.ArrayList;
import java.util.List;

/**
 * What a follow-up may do to the result.
 *
 * @param words such as {@code keeps the result}
 * @param isExact whether the first output leaves the second no choice
 */
record Effect(String words, Term condition, boolean isExact) {
  /** Far above rounding, for sums of a few dozen terms. */
  private static final Tolerance ROUNDING = new Tolerance(1e-11, 1e-11);

  /** Those that the result's type allows, the plainest first. */
  static List<Effect> of(Target target) {
    Term first = Term.output(target, 0);
    Term second = Term.output(target, 1);
    List<Effect> effects = new ArrayList<>();
    for (Term value : values(first, Term.arguments(target.arguments()))) {
      String words = value.equals(first) ? "keeps the result" : "gives " + value.words();
      effects.add(new Effect(words, Conditions.equal(second, value), true));
      if (second.type() == double.class) {
        effects.add(
            new Effect(
                words + " but for rounding",
                Conditions.close(ROUNDING, second, List.of(value)),
                true));
      }
    }
    if (first.isNumber()) {
      addOrders("the result", first, second, effects);
    } else if (first.isSequence()) {
      addForSequences(first, second, effects);
    }
    effects.add(
        new Effect("changes the result", Conditions.not(Conditions.equal(second, first)), false));
    return effects;
  }

  private static List<Term> values(Term first, List<Term> arguments) {
    List<Term> values = new ArrayList<>(List.of(first));
    Edit.of(first).forEach(edit -> values.add(edit.value()));
    for (Term argument : arguments) {
      if (first.isNumber() && (argument.isNumber() || argument.isSequence())) {
        Term number = argument.isNumber() ? argument : Parts.length(argument);
        values.addAll(
            List.of(
                Numbers.plus(first, number),
                Numbers.times(first, number),
                Numbers.times(first, Numbers.plus(number, Term.of(1)))));
      } else if (first.isSequence() && argument.hasTypeOf(first)) {
        values.addAll(
            List.of(
                Parts.concat(first, argument),
                Parts.concat(argument, first),
                Parts.concat(Parts.concat(first, argument), first)));
      }
    }
    if (first.isNumber()) {
      values.add(Numbers.times(first, first));
    }
    return values;
  }

  private static void addForSequences(Term first, Term second, List<Effect> effects) {
    effects.add(
        new Effect("extends the result at its end", Parts.startsWith(second, first), false));
    effects.add(
        new Effect("extends the result at its start", Parts.endsWith(second, first), false));
    effects.add(new Effect("gives a start of the result", Parts.startsWith(first, second), false));
    effects.add(new Effect("gives an end of the result", Parts.endsWith(first, second), false));
    effects.add(new Effect("permutes the result", Parts.arePermutations(first, second), false));
    effects.add(
        new Effect(
            "keeps the result's first element",
            Conditions.equal(Parts.take(second, 1), Parts.take(first, 1)),
            false));
    effects.add(
        new Effect(
            "keeps the rest after the result's first element",
            Conditions.equal(Parts.skip(second, 1), Parts.skip(first, 1)),
            false));
    Term length = Parts.length(first);
    effects.add(
        new Effect(
            "keeps the result's length", Conditions.equal(Parts.length(second), length), false));
    effects.add(
        new Effect(
            "makes the result one longer",
            Conditions.equal(Parts.length(second), Numbers.plus(length, Term.of(1))),
            false));
    effects.add(new Effect("keeps the result in one piece", Parts.contains(second, first), false));
    addOrders("the result's length", length, Parts.length(second), effects);
  }

  private static void addOrders(String what, Term first, Term second, List<Effect> effects) {
    effects.add(new Effect("raises " + what, Conditions.compare(second, ">", first), false));
    effects.add(new Effect("lowers " + what, Conditions.compare(second, "<", first), false));
    effects.add(new Effect("never lowers " + what, Conditions.compare(second, ">=", first), false));
    effects.add(new Effect("never raises " + what, Conditions.compare(second, "<=", first), false));
  }
}
