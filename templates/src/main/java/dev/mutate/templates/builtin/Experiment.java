package dev.mutate.templates.builtin;

import dev.mutate.metamorphic.Outcome;
import dev.mutate.metamorphic.Target;
import dev.mutate.templates.term.Conditions;
import dev.mutate.templates.term.Guard;
import dev.mutate.templates.term.Row;
import dev.mutate.templates.term.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One follow-up, tried on every sample. */
final class Experiment {
  /** The rows on which most effects are ruled out cheaply. */
  private static final int FIRST_ROWS = 256;

  private static final double LEAST_SHARE = 0.08;
  private static final double LEAST_SHARPNESS = 0.05;
  private static final int MOST_FITS = 3;
  private static final int IDLE_ROWS = 32;

  private final Change change;

  /** What a mutant may give that does no work: always the same, or one of its arguments. */
  private final List<Function<List<Object>, @Nullable Object>> idlers = new ArrayList<>();

  private final List<Row> rows = new ArrayList<>();

  /** The rows whose follow-up is not passed over, and of those, the ones where it differs. */
  private final BitSet called = new BitSet();

  private final BitSet changed = new BitSet();
  private final BitSet thrown = new BitSet();

  /**
   * An effect that holds under a guard.
   *
   * @param rows those that it is the first of its experiment to speak of
   * @param worth a guess at how much it kills
   */
  record Fit(Change change, Effect effect, Guard guard, BitSet rows, double worth) {}

  private Experiment(Change change) {
    this.change = change;
  }

  /** Empty if the follow-up cannot be made for every sample, or might be too large to call with. */
  static Optional<Experiment> of(Target target, Change change, List<Row> sources) {
    double largest =
        sources.stream()
            .flatMap(row -> row.arguments().stream())
            .mapToDouble(Experiment::size)
            .max()
            .orElse(0);
    Experiment experiment = new Experiment(change);
    experiment.addIdlers(target, sources);
    for (Row source : sources) {
      List<Object> arguments;
      Optional<Outcome<Object>> outcome;
      try {
        arguments = change.on(source);
        if (arguments.stream().anyMatch(value -> size(value) > 2 * largest + FIRST_ROWS)) {
          return Optional.empty();
        }
        outcome = target.apply(arguments);
      } catch (NullPointerException | ArithmeticException undefined) {
        return Optional.empty();
      }
      int row = experiment.rows.size();
      experiment.called.set(row, outcome.isPresent());
      experiment.changed.set(
          row,
          outcome.isPresent()
              && !Arrays.deepEquals(arguments.toArray(), source.arguments().toArray()));
      experiment.thrown.set(row, outcome.filter(Outcome::threw).isPresent());
      experiment.rows.add(
          Row.of(
              source.arguments(),
              source.outputs().get(0),
              outcome.map(Outcome::value).orElse(null)));
    }
    return Optional.of(experiment);
  }

  private void addIdlers(Target target, List<Row> sources) {
    idlers.add(arguments -> sources.get(0).outputs().get(0));
    List<Term> terms = Term.arguments(target.arguments());
    IntStream.range(0, terms.size())
        .filter(place -> terms.get(place).hasTypeOf(Term.output(target, 0)))
        .findFirst()
        .ifPresent(place -> idlers.add(arguments -> arguments.get(place)));
  }

  private static double size(@Nullable Object value) {
    return value instanceof Integer || value instanceof Long
        ? Math.abs(((Number) value).doubleValue())
        : 0;
  }

  /** The best few. One is left out where an exact one already speaks of its rows. */
  List<Fit> fits(List<Effect> effects, List<Guard> guards) {
    List<Fit> promising =
        effects.stream()
            .flatMap(effect -> fit(effect, guards, Math.min(FIRST_ROWS, rows.size())).stream())
            .sorted(Comparator.comparingDouble(Fit::worth).reversed())
            .toList();
    List<Fit> fits = new ArrayList<>();
    BitSet open = (BitSet) changed.clone();
    for (Fit guess : promising) {
      if (fits.size() < MOST_FITS
          && guess.guard().among(open).cardinality() >= LEAST_SHARE * rows.size() / 2) {
        Optional<Fit> fit = fit(guess.effect(), guards, rows.size());
        fit.ifPresent(
            each ->
                fits.add(
                    new Fit(
                        change,
                        each.effect(),
                        each.guard(),
                        each.rows(),
                        each.worth() / (1 + fits.size()))));
        fit.filter(each -> each.effect().isExact()).ifPresent(each -> open.andNot(each.rows()));
      }
    }
    return fits;
  }

  private Optional<Fit> fit(Effect effect, List<Guard> guards, int count) {
    BitSet bad = new BitSet();
    called.get(0, count).stream()
        .filter(row -> thrown.get(row) || !effect.condition().isTrue(rows.get(row)))
        .forEach(bad::set);
    BitSet good = changed.get(0, count);
    good.andNot(bad);
    return widest(guards, good, bad, effect.isExact(), LEAST_SHARE * count)
        .flatMap(
            guard -> {
              BitSet fitting = guard.among(good);
              double sharpness = sharpness(effect, fitting);
              double worth =
                  sharpness
                      * Math.sqrt(fitting.cardinality() / (double) count)
                      * (effect.isExact() ? 2 : 1)
                      * (1 + idlersNoticed(effect, fitting));
              return sharpness < LEAST_SHARPNESS
                  ? Optional.empty()
                  : Optional.of(new Fit(change, effect, guard, fitting, worth));
            });
  }

  /** No guard, else one condition, else for an exact effect two, that lets no bad row in. */
  private Optional<Guard> widest(
      List<Guard> guards, BitSet good, BitSet bad, boolean mayJoin, double least) {
    if (good.cardinality() < least) {
      return Optional.empty();
    }
    if (bad.isEmpty()) {
      return Optional.of(new Guard(Conditions.TRUE, called));
    }
    ToIntFunction<Guard> width = guard -> guard.among(good).cardinality();
    List<Guard> wide = guards.stream().filter(guard -> width.applyAsInt(guard) >= least).toList();
    Optional<Guard> single =
        wide.stream()
            .filter(guard -> !guard.rows().intersects(bad))
            .max(Comparator.comparingInt(width));
    if (single.isPresent() || !mayJoin) {
      return single;
    }
    return wide.stream()
        .flatMap(
            one -> {
              BitSet left = one.among(bad);
              return wide.stream().filter(other -> !other.rows().intersects(left)).map(one::and);
            })
        .filter(guard -> width.applyAsInt(guard) >= least)
        .max(Comparator.comparingInt(width));
  }

  private long idlersNoticed(Effect effect, BitSet fitting) {
    List<Row> some = fitting.stream().limit(IDLE_ROWS).mapToObj(rows::get).toList();
    return idlers.stream()
        .filter(
            idler ->
                some.stream()
                    .map(
                        row ->
                            Row.of(
                                row.arguments(),
                                idler.apply(row.arguments()),
                                idler.apply(change.on(row))))
                    .anyMatch(row -> !effect.condition().isTrue(row)))
        .count();
  }

  /** How often the effect notices the output of another row's source in place of the second. */
  private double sharpness(Effect effect, BitSet fitting) {
    return fitting.stream()
        .limit(FIRST_ROWS)
        .mapToObj(
            row ->
                Row.of(
                    rows.get(row).arguments(),
                    rows.get(row).outputs().get(0),
                    rows.get((row + 1) % rows.size()).outputs().get(0)))
        .mapToInt(row -> effect.condition().isTrue(row) ? 0 : 1)
        .average()
        .orElse(0);
  }
}
