package dev.mutate.templates.builtin;

import dev.mutate.metamorphic.Proposal;
import dev.mutate.metamorphic.Target;
import dev.mutate.metamorphic.Template;
import dev.mutate.templates.term.Conditions;
import dev.mutate.templates.term.Numbers;
import dev.mutate.templates.term.Row;
import dev.mutate.templates.term.Term;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Recurrences of a function of one or two whole numbers, such as Fibonacci's and Pascal's. */
final class Recurrences implements Template {
  private static final int LEAST_ROWS = 300;
  private static final int LEAST_VALUES = 5;

  @Override
  public List<Proposal> propose(Target target) {
    List<Term> arguments = Term.arguments(target.arguments());
    if (arguments.size() > 2
        || !arguments.stream().allMatch(Term::isWhole)
        || !Term.output(target, 0).isWhole()) {
      return List.of();
    }
    List<Row> rows = Laws.rows(target);
    List<List<Change>> steps =
        arguments.size() == 1
            ? List.of(List.of(step(arguments, 1), step(arguments, 2)))
            : List.of(
                List.of(step(arguments, 0, 1), step(arguments, 1, 1)),
                List.of(step(arguments, 1, 0), step(arguments, 1, 1)));
    return steps.stream()
        .flatMap(changes -> fit(target, changes, Laws.followed(target, rows, changes)).stream())
        .toList();
  }

  private static Change step(List<Term> arguments, int... amounts) {
    return new Change(
        "",
        IntStream.range(0, amounts.length)
            .mapToObj(
                place ->
                    amounts[place] == 0
                        ? arguments.get(place)
                        : Numbers.plus(arguments.get(place), Term.of(amounts[place])))
            .toList());
  }

  private static Optional<Proposal> fit(Target target, List<Change> changes, List<Row> rows) {
    Term third = Term.output(target, 2);
    if (rows.size() < LEAST_ROWS
        || rows.stream().map(third::on).distinct().count() < LEAST_VALUES) {
      return Optional.empty();
    }
    return multiples(target, 0).stream()
        .flatMap(
            one ->
                multiples(target, 1).stream()
                    .flatMap(
                        other ->
                            Stream.of(
                                Numbers.plus(one, other),
                                Numbers.minus(other, one),
                                Numbers.minus(one, other))))
        .map(sum -> Conditions.equal(third, sum))
        .filter(recurrence -> rows.stream().allMatch(recurrence::isTrue))
        .findFirst()
        .map(
            recurrence ->
                Laws.of(
                    "neighbouring results obey " + recurrence.words(),
                    target,
                    Conditions.TRUE,
                    changes,
                    recurrence));
  }

  private static List<Term> multiples(Target target, int call) {
    Term output = Term.output(target, call);
    Stream<Term> factors =
        Term.arguments(target.arguments()).stream()
            .flatMap(value -> Stream.of(value, Numbers.plus(value, Term.of(1))));
    return Stream.concat(
            Stream.of(output),
            Stream.concat(Stream.of(Term.of(2)), factors)
                .map(factor -> Numbers.times(factor, output)))
        .toList();
  }
}
