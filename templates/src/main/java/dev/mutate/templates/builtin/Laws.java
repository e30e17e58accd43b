package dev.mutate.templates.builtin;

import dev.mutate.metamorphic.Outcome;
import dev.mutate.metamorphic.Proposal;
import dev.mutate.metamorphic.Target;
import dev.mutate.templates.term.Conditions;
import dev.mutate.templates.term.Row;
import dev.mutate.templates.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the laws that the templates have in common. */
final class Laws {
  private Laws() {}

  /** The source's call, a guard, a call for each follow-up, and what is expected. */
  static Proposal of(
      String name, Target target, Term guard, List<Change> followUps, Term expectation) {
    List<String> lines = new ArrayList<>(List.of(Term.output(target, 0).declare("in")));
    if (!guard.equals(Conditions.TRUE)) {
      lines.add("f.assume(" + guard.source() + ");");
    }
    for (int call = 1; call <= followUps.size(); call++) {
      lines.add(Term.output(target, call).declare(followUps.get(call - 1).input(target)));
    }
    lines.add("return " + expectation.source() + ";");
    return new Proposal(
        name + (guard.equals(Conditions.TRUE) ? "" : ", where " + guard.words()), block(lines));
  }

  static String block(List<String> statements) {
    return statements.stream().collect(Collectors.joining("\n  ", "{\n  ", "\n}"));
  }

  /** The samples with their outputs. */
  static List<Row> rows(Target target) {
    return target.samples().stream()
        .map(sample -> Row.of(sample, target.outcome(sample).value()))
        .toList();
  }

  /**
   * The rows with the outputs of some follow-ups too, without those that are passed over.
   *
   * @return no rows if a follow-up throws
   */
  static List<Row> followed(Target target, List<Row> rows, List<Change> followUps) {
    List<Row> followed = new ArrayList<>();
    for (Row row : rows) {
      List<Outcome<Object>> outcomes =
          followUps.stream().flatMap(change -> target.apply(change.on(row)).stream()).toList();
      if (outcomes.stream().anyMatch(Outcome::threw)) {
        return List.of();
      }
      if (outcomes.size() == followUps.size()) {
        followed.add(
            new Row(
                row.arguments(),
                Stream.concat(row.outputs().stream(), outcomes.stream().map(Outcome::value))
                    .toList()));
      }
    }
    return followed;
  }
}
