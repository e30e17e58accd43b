package dev.mutate.templates.builtin;

import dev.mutate.metamorphic.Proposal;
import dev.mutate.metamorphic.Target;
import dev.mutate.metamorphic.Template;
import dev.mutate.templates.term.Guard;
import dev.mutate.templates.term.Row;
import dev.mutate.templates.term.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Tries each {@link Changes follow-up} with each {@link Effect}, under the widest guard that makes
 * the two fit. That covers symmetry, idempotence, permutation, neutral elements, shift, scale,
 * monotonicity and concatenation.
 */
final class Transformations implements Template {
  @Override
  public List<Proposal> propose(Target target) {
    List<Row> rows = Laws.rows(target);
    List<Term> known = new ArrayList<>(Term.arguments(target.arguments()));
    known.add(Term.output(target, 0));
    List<Guard> guards = Guard.over(known, rows);
    List<Effect> effects = Effect.of(target);
    List<Experiment.Fit> fits = new ArrayList<>();
    for (Change change : Changes.of(target)) {
      Experiment.of(target, change, rows)
          .ifPresent(experiment -> fits.addAll(experiment.fits(effects, guards)));
    }
    return fits.stream()
        .sorted(Comparator.comparingDouble(Experiment.Fit::worth).reversed())
        .map(
            fit ->
                Laws.of(
                    fit.change().words() + " " + fit.effect().words(),
                    target,
                    fit.guard().condition(),
                    List.of(fit.change()),
                    fit.effect().condition()))
        .toList();
  }
}
