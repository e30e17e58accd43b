package dev.mutate.search;

import dev.mutate.protocol.Brief;
import dev.mutate.protocol.News;
import dev.mutate.search.running.Execution;
import dev.mutate.search.running.Gauges;
import dev.mutate.search.running.Readings;
import dev.mutate.search.running.Stage;
import dev.mutate.search.running.World;
import dev.mutate.search.script.Member;
import dev.mutate.search.script.Script;
import dev.mutate.search.varying.Aim;
import dev.mutate.search.varying.Catalog;
import dev.mutate.search.varying.Dice;
import dev.mutate.search.varying.Stock;
import dev.mutate.search.varying.Variations;
import dev.mutate.search.writing.Conventions;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The search: the tests' own calls first, then turns in which each mutant's leads are varied. */
final class Hunt {
  private static final int TRIES_IN_A_TURN = 80;
  private static final long MILLIS_IN_A_TURN = 60;

  /** Mutants leave things behind in the static state. */
  private static final long MILLIS_OF_A_WORLD = 5000;

  private static final int POOL = 2000;
  private static final int MISHAPS_TO_LOG = 5;

  private final Brief brief;
  private final Stage stage;
  private final Consumer<News> news;
  private final PrintStream log;
  private final Dice dice;
  private final Stock stock;
  private final Variations variations;
  private final Examiner examiner;
  private final Map<Integer, Quarry> quarries = new LinkedHashMap<>();

  /** Scripts that took the code somewhere new. */
  private final List<Script> pool = new ArrayList<>();

  private World world;
  private long worldEnds;
  private long tries;
  private int mishaps;

  Hunt(Brief brief, Stage stage, Consumer<News> news, PrintStream log) {
    this.log = log;
    this.brief = brief;
    this.stage = stage;
    this.news = news;
    dice = new Dice(brief.seed());
    Catalog catalog = new Catalog(stage, brief.rules().allowed().contains("FILES"));
    stock = new Stock(catalog.classes(), dice);
    variations = new Variations(catalog, stock, dice);
    examiner = new Examiner(stage, variations, new Conventions(catalog.classes(), brief.project()));
    world = new World(stage);
    for (Brief.Site site : brief.sites()) {
      List<Member> entries =
          catalog.callable(site.callers().stream().map(Brief.Caller::member).toList());
      site.targets().forEach(each -> quarries.put(each.probe(), new Quarry(site, each, entries)));
    }
  }

  /** Returns how many scripts it tried. */
  long run(List<Script> calls) {
    replay(calls);
    while (now() < brief.deadline() && quarries.values().stream().anyMatch(Quarry::isOpen)) {
      for (Quarry quarry : quarries.values()) {
        if (quarry.isOpen() && now() < brief.deadline()) {
          despiteMishaps(() -> takeTurn(quarry));
        }
      }
    }
    return tries;
  }

  /** The project's own threads, or its odd classes, can trip any part of a try. */
  private void despiteMishaps(Runnable part) {
    try {
      part.run();
    } catch (RuntimeException | LinkageError | StackOverflowError mishap) {
      if (mishaps++ < MISHAPS_TO_LOG) {
        mishap.printStackTrace(log);
      }
    }
  }

  private static long now() {
    return System.currentTimeMillis();
  }

  private void replay(List<Script> calls) {
    long end = now() + (brief.deadline() - now()) / 4;
    List<Script> ordered = new ArrayList<>(calls);
    dice.shuffle(ordered);
    // Some calls to each member come before more to any, and most go to those above a mutant.
    Set<String> above =
        brief.sites().stream()
            .flatMap(site -> site.callers().stream())
            .map(Brief.Caller::member)
            .collect(Collectors.toSet());
    Map<String, Integer> counts = new HashMap<>();
    IdentityHashMap<Script, Integer> ranks = new IdentityHashMap<>();
    for (Script each : ordered) {
      String member = each.last().member();
      ranks.put(each, counts.merge(member, above.contains(member) ? 1 : 4, Integer::sum));
    }
    ordered.sort(Comparator.comparing(ranks::get));
    Aim aim = new Aim("", false, List.of(), List.of(), List.of(), 0);
    for (Script noted : ordered) {
      if (now() < end) {
        despiteMishaps(
            () ->
                made(() -> variations.filled(noted, aim))
                    .ifPresent(script -> attempt(script, null)));
      }
    }
  }

  /** A class whose optional library is missing shows that only when its members are listed. */
  private static Optional<Script> made(Supplier<Script> maker) {
    try {
      return Optional.of(maker.get()).filter(script -> script.size() > 0);
    } catch (LinkageError | TypeNotPresentException missing) {
      return Optional.empty();
    }
  }

  private void takeTurn(Quarry quarry) {
    if (now() > worldEnds) {
      world = new World(stage);
      worldEnds = now() + MILLIS_OF_A_WORLD;
    }
    World own = quarry.startTurn() ? new World(stage) : null;
    long end = now() + MILLIS_IN_A_TURN;
    for (int left = TRIES_IN_A_TURN; left > 0 && quarry.isOpen() && now() < end; left--) {
      Optional<Script> script = made(() -> next(quarry));
      if (script.isPresent() && own != null) {
        attemptApart(script.get(), quarry, own);
      } else if (script.isPresent()) {
        boolean hasRun = attempt(script.get(), quarry);
        if (hasRun && !stage.readings().isReached(quarry.probe())) {
          quarry.consider(script.get(), false, stage.readings(), dice);
        }
      }
    }
  }

  private Script next(Quarry quarry) {
    Optional<Quarry.Lead> lead =
        dice.oneIn(quarry.isKilled() ? 2 : 6) ? Optional.empty() : quarry.lead(dice);
    if (lead.isPresent()) {
      return variations.of(lead.get().script(), quarry.aim(lead.get().difference()));
    }
    Script start =
        pool.isEmpty() || quarry.isKilled() || !dice.oneIn(3) ? Script.EMPTY : dice.pick(pool);
    return variations.withEntry(start, quarry.aim(0));
  }

  /**
   * Runs a script on the original, and on some of the mutants that it infects: on all, if it is
   * new.
   *
   * @param focus whose turn it is; null for a test's own calls
   * @return whether the readings are still this run's
   */
  private boolean attempt(Script whole, @Nullable Quarry focus) {
    tries++;
    Execution original = world.run(whole, Gauges.ORIGINAL, true);
    if (original.isStopped()) {
      return false;
    }
    Script script = whole.first(original.outcomes().size());
    boolean stumbled = !Trial.isAssertable(original.last());
    Readings readings = stage.readings();
    boolean isNew = !stumbled && readings.takeNovelty();
    if (isNew) {
      keep(script, original);
    }
    List<Quarry> suspects = new ArrayList<>();
    for (Quarry quarry : isNew ? quarries.values() : reached()) {
      if (quarry.isOpen()) {
        quarry.consider(script, stumbled, readings, dice);
        boolean isDue =
            quarry.equals(focus)
                || (!quarry.isKilled() && (isNew || dice.oneIn(focus == null ? 4 : 16)));
        if (isDue && readings.isInfected(quarry.probe())) {
          suspects.add(quarry);
        }
      }
    }
    boolean isUndisturbed = true;
    for (Quarry suspect : suspects) {
      isUndisturbed &= !(suspect.isOpen() && compare(script, original, suspect, world));
    }
    return isUndisturbed;
  }

  private List<Quarry> reached() {
    return IntStream.of(stage.readings().reached())
        .mapToObj(quarries::get)
        .filter(Objects::nonNull)
        .toList();
  }

  private void keep(Script script, Execution original) {
    stock.add(script, original);
    if (original.last().isAbrupt()) {
      return;
    }
    if (pool.size() < POOL) {
      pool.add(script);
    } else {
      pool.set(dice.below(POOL), script);
    }
  }

  /** For code that runs once, which no probe sees again. */
  private void attemptApart(Script whole, Quarry quarry, World own) {
    tries++;
    Execution original = world.run(whole, Gauges.ORIGINAL, true);
    if (!original.isStopped()) {
      compare(whole.first(original.outcomes().size()), original, quarry, own);
    }
  }

  /** Returns whether it has looked into a difference. */
  private boolean compare(Script script, Execution original, Quarry quarry, World mutated) {
    Execution mutant = mutated.run(script, quarry.probe(), true);
    if (mutant.isStopped()
        || (original.outcomes().equals(mutant.outcomes())
            && original.sights().equals(mutant.sights()))
        || !quarry.isWorthALook(dice)) {
      return false;
    }
    Trial trial = new Trial(world, mutated, quarry.probe());
    Optional<Script> telling = Differences.best(script, trial);
    if (telling.isPresent()) {
      quarry.noteLook();
      examiner
          .examine(telling.get(), trial, quarry.aim(0), quarry.cost())
          .ifPresent(test -> report(test, quarry));
    }
    return true;
  }

  private void report(Examiner.Verified test, Quarry quarry) {
    Set<Quarry> killed = new LinkedHashSet<>(List.of(quarry));
    world.run(test.script(), Gauges.ORIGINAL, false);
    for (Quarry other : reached()) {
      if (new Trial(world, world, other.probe()).kill(test.script()).isPresent()) {
        killed.add(other);
      }
    }
    killed.forEach(each -> each.noteKill(test.script(), test.cost()));
    news.accept(test.found(killed.stream().map(Quarry::id).toList()));
  }
}
