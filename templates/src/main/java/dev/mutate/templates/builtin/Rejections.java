package dev.mutate.templates.builtin;

import dev.mutate.metamorphic.Proposal;
import dev.mutate.metamorphic.Target;
import dev.mutate.metamorphic.Template;
import dev.mutate.templates.term.Numbers;
import dev.mutate.templates.term.Parts;
import dev.mutate.templates.term.Row;
import dev.mutate.templates.term.Term;
import java.util.ArrayList;
import java.util.List;

/** Follow-ups that spoil an input which the method takes, so that it throws. */
final class Rejections implements Template {
  private static final int ROWS = 200;

  @Override
  public List<Proposal> propose(Target target) {
    List<Term> arguments = Term.arguments(target.arguments());
    List<Change> changes = new ArrayList<>();
    for (int place = 0; place < arguments.size(); place++) {
      String name = target.arguments().get(place).name();
      for (Term value : spoiled(arguments.get(place), arguments)) {
        changes.add(Change.of("passing " + value.words() + " as " + name, arguments, place, value));
      }
    }
    return changes.stream()
        .filter(
            change ->
                target.samples().stream()
                    .limit(ROWS)
                    .allMatch(sample -> target.outcome(change.on(Row.of(sample))).threw()))
        .map(
            change ->
                new Proposal(
                    change.words() + " turns a result into an exception",
                    Laws.block(
                        List.of(
                            "f.apply(in);",
                            "return f.outcome(" + change.input(target) + ").threw();"))))
        .toList();
  }

  private static List<Term> spoiled(Term value, List<Term> arguments) {
    List<Term> values = new ArrayList<>();
    if (value.type() == int.class) {
      values.addAll(List.of(Term.of(-1), Term.of(0)));
      for (Term other : arguments) {
        if (other.isSequence()) {
          values.add(Numbers.plus(Parts.length(other), Term.of(1)));
          values.add(Numbers.minus(Parts.length(other), Term.of(1)));
          values.add(Parts.length(other));
        } else if (other.type() == int.class && !other.equals(value)) {
          values.add(Numbers.plus(other, Term.of(1)));
        }
      }
    } else if (value.isSequence()) {
      values.add(Parts.take(value, 0));
    }
    if (value.type() == String.class) {
      values.add(Term.constant("null", String.class, null));
    }
    return values;
  }
}
