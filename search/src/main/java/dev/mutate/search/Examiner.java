package dev.mutate.search;

import dev.mutate.agent.Disguise;
import dev.mutate.protocol.News;
import dev.mutate.search.running.Elsewhere;
import dev.mutate.search.running.Execution;
import dev.mutate.search.running.Gauges;
import dev.mutate.search.running.Outcome;
import dev.mutate.search.running.Stage;
import dev.mutate.search.running.World;
import dev.mutate.search.script.Script;
import dev.mutate.search.script.Value;
import dev.mutate.search.varying.Aim;
import dev.mutate.search.varying.Variations;
import dev.mutate.search.writing.Conventions;
import dev.mutate.search.writing.Draft;
import dev.mutate.search.writing.TestSource;
import dev.mutate.search.writing.Unwritable;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns a script that tells a mutant from the original into a test, if it makes a sound one. */
final class Examiner {
  private static final int REPEATS = 12;
  private static final int REPEATS_OF_CHANCE = 3000;
  private static final int CLEAN_UP_TRIES = 150;
  private static final String RESETS = ".*#(reset|clear|create|build).*";

  private final Stage stage;
  private final Variations variations;
  private final Conventions conventions;

  /** A test, and the script that it asserts the last step of. */
  record Verified(Script script, TestSource source, int cost) {
    News.Found found(List<String> kills) {
      return new News.Found(
          kills, source.names(), source.statements(), source.thrown(), source.warnings(), cost);
    }
  }

  Examiner(Stage stage, Variations variations, Conventions conventions) {
    this.stage = stage;
    this.variations = variations;
    this.conventions = conventions;
  }

  /**
   * Shrinks, writes and checks the test.
   *
   * @param toBeat the cost of the best test so far
   */
  Optional<Verified> examine(Script telling, Trial warm, Aim aim, int toBeat) {
    try {
      return warm.kill(telling)
          .map(run -> new Shrinker(warm, conventions, telling, run).shrink())
          .filter(
              script ->
                  warm.kill(script)
                      .filter(run -> written(script, script, run, false, aim).cost() < toBeat)
                      .isPresent())
          .flatMap(script -> verify(script, warm.probe(), aim));
    } catch (Unwritable | LinkageError | TypeNotPresentException hidden) {
      return Optional.empty();
    }
  }

  private Verified written(
      Script script, Script whole, Execution run, boolean hasLineEnds, Aim aim) {
    TestSource source =
        TestSource.of(new Draft(whole, run.outcomes(), hasLineEnds, aim.home()), conventions);
    return new Verified(
        script, source, Cost.of(source, script, run.last(), aim.entries(), conventions));
  }

  /** In class loaders of its own, so that nothing which other scripts left can count. */
  private Optional<Verified> verify(Script script, int probe, Aim aim) {
    Trial fresh = new Trial(new World(stage), new World(stage), probe);
    Execution run = fresh.kill(script).orElse(null);
    if (run == null || !isBrief(run.last()) || !isSteady(script, fresh, run.last())) {
      return Optional.empty();
    }
    Outcome expected = run.last();
    World far = new World(stage);
    List<Execution> others =
        IntStream.range(0, Elsewhere.DAYS)
            .mapToObj(day -> Elsewhere.run(day, () -> far.run(script, Gauges.ORIGINAL, false)))
            .toList();
    boolean isSame = others.get(0).last().equals(expected);
    if (others.stream()
        .anyMatch(
            each ->
                each.outcomes().size() < script.size()
                    || !(isSame
                        ? each.last().equals(expected)
                        : differInLineEnds(expected, each.last())))) {
      return Optional.empty();
    }
    return tidied(script, run, fresh.original(), aim)
        .map(whole -> written(script, whole, run, !isSame, aim));
  }

  private static boolean isBrief(Outcome expected) {
    return !(expected instanceof Outcome.Plain plain)
        || Cost.of(plain.value()) <= Cost.MOST_EXPECTED;
  }

  private static boolean isSteady(Script script, Trial trial, Outcome expected) {
    IntPredicate isAlike =
        turn -> trial.kill(script).filter(run -> run.last().equals(expected)).isPresent();
    Disguise.takeDraw();
    return IntStream.range(0, REPEATS).allMatch(isAlike)
        && (!Disguise.takeDraw() || IntStream.range(0, REPEATS_OF_CHANCE).allMatch(isAlike));
  }

  private static boolean differInLineEnds(Outcome here, Outcome there) {
    return there instanceof Outcome.Plain plain
        && plain.value() instanceof Value.Text text
        && here.equals(new Outcome.Plain(new Value.Text(text.text().replace("\r\n", "\n"))));
  }

  /** With a last call that puts back the settings which it changes, if it changes any. */
  private Optional<Script> tidied(Script script, Execution run, World world, Aim aim) {
    if (run.changedSettings().isEmpty()) {
      return Optional.of(script);
    }
    return Stream.generate(
            () -> variations.withStaticCall(script, run.changedSettings().get(0), aim))
        .limit(run.last().isAbrupt() ? 0 : CLEAN_UP_TRIES)
        .flatMap(
            longer ->
                Stream.of(
                    longer, longer.with(longer.size() - 1, longer.last().map(Examiner::plain))))
        .filter(
            longer -> {
              Execution after = world.run(longer, Gauges.ORIGINAL, false);
              return after.changedSettings().isEmpty() && !after.last().isAbrupt();
            })
        // Rather than a setter that happens to undo this one call.
        .min(
            Comparator.comparing((Script longer) -> !longer.last().member().matches(RESETS))
                .thenComparingInt(longer -> Cost.of(longer, run.last())));
  }

  private static Value plain(Value value) {
    return value instanceof Value.Text ? Simpler.ANY_TEXT : value;
  }
}
