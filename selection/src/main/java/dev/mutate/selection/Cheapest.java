package dev.mutate.selection;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The cheapest tests that keep every kill: weighted set cover, by branch and bound. The search is
 * limited by a count of steps and not by the clock, so one matrix always gives one answer.
 */
final class Cheapest {
  private static final long MOST_STEPS = 20_000_000;

  /** Mutants whose ways share no test and no unpaid set-up with those of any other part. */
  private record Part(BitSet mutants, BitSet purses) {}

  private final Market market;
  private final long[] slack;
  private long stepsLeft;
  private BitSet best = new BitSet();
  private long bestPrice;

  private Cheapest(Market market) {
    this.market = market;
    slack = new long[market.allTests().length()];
  }

  static Choice cover(Market market) {
    return cover(market, MOST_STEPS);
  }

  static Choice cover(Market market, long steps) {
    return new Cheapest(market).solve(steps);
  }

  private Choice solve(long steps) {
    BitSet forced = new BitSet();
    BitSet all = market.allTests();
    all.stream()
        .filter(test -> market.ownKills(test, all).findAny().isPresent())
        .forEach(forced::set);
    BitSet guess =
        market.trimmed(
            Greedy.MOST_KILLS_FOR_THE_TIME.fill(market, market.ways(), forced, Long.MAX_VALUE));
    BitSet open = market.allMutants();
    open.andNot(market.kills(forced));
    List<Part> parts = parts(hardest(open), forced);
    BitSet chosen = (BitSet) forced.clone();
    boolean isBest = true;
    long spare = steps;
    for (int at = 0; at < parts.size(); at++) {
      Part part = parts.get(at);
      best = (BitSet) forced.clone();
      guess.stream()
          .filter(test -> part.purses().get(market.purse(test, forced)))
          .forEach(best::set);
      bestPrice = market.cost(best) - market.cost(forced);
      long share = spare / (parts.size() - at);
      stepsLeft = share;
      search(forced, 0, part.mutants(), new BitSet());
      isBest &= stepsLeft >= 0;
      spare -= share - Math.max(0, stepsLeft);
      chosen.or(best);
    }
    return new Choice(market.trimmed(chosen), isBest);
  }

  /** Without the mutants that are killed by every way that kills some other one. */
  private BitSet hardest(BitSet open) {
    BitSet hardest = (BitSet) open.clone();
    for (int mutant = open.nextSetBit(0); mutant >= 0; mutant = hardest.nextSetBit(mutant + 1)) {
      BitSet implied = (BitSet) hardest.clone();
      market.waysTo(mutant).forEach(way -> implied.and(way.mutants()));
      implied.clear(mutant);
      hardest.andNot(implied);
    }
    return hardest;
  }

  /** The smallest first, which leaves their spare steps to the larger ones. */
  private List<Part> parts(BitSet mutants, BitSet forced) {
    List<Part> parts = new ArrayList<>();
    for (int mutant : mutants.stream().toArray()) {
      Part part = new Part(new BitSet(), new BitSet());
      part.mutants().set(mutant);
      market.waysTo(mutant).stream()
          .flatMap(way -> way.tests().stream())
          .filter(test -> !forced.get(test))
          .forEach(test -> part.purses().set(market.purse(test, forced)));
      List<Part> joined =
          parts.stream().filter(other -> other.purses().intersects(part.purses())).toList();
      for (Part other : joined) {
        part.mutants().or(other.mutants());
        part.purses().or(other.purses());
      }
      parts.removeAll(joined);
      parts.add(part);
    }
    parts.sort(Comparator.comparingInt(part -> part.mutants().cardinality()));
    return parts;
  }

  /**
   * Tries each way to the mutant that has the fewest.
   *
   * @param tried the ways with which every set has been looked at
   */
  private void search(BitSet chosen, long price, BitSet open, BitSet tried) {
    if (open.isEmpty()) {
      if (price < bestPrice) {
        best = chosen;
        bestPrice = price;
      }
      return;
    }
    List<List<Way>> demands =
        open.stream()
            .mapToObj(mutant -> untried(mutant, tried))
            .sorted(Comparator.comparingInt(List::size))
            .toList();
    if (stepsLeft < 0 || demands.get(0).isEmpty() || price + least(demands, chosen) >= bestPrice) {
      return;
    }
    BitSet triedHere = (BitSet) tried.clone();
    Comparator<Way> promise =
        Comparator.comparingDouble(
            way -> (double) market.price(way.tests(), chosen) / way.gain(open));
    for (Way way : demands.get(0).stream().sorted(promise).toList()) {
      BitSet more = way.addedTo(chosen);
      BitSet rest = (BitSet) open.clone();
      way.tests().forEach(test -> rest.andNot(market.killsWith(test, more)));
      if (stepsLeft >= 0) {
        search(more, price + market.price(way.tests(), chosen), rest, triedHere);
      }
      triedHere.set(way.number());
    }
  }

  private List<Way> untried(int mutant, BitSet tried) {
    stepsLeft -= 10 + market.waysTo(mutant).size();
    return market.waysTo(mutant).stream().filter(way -> !tried.get(way.number())).toList();
  }

  /**
   * A lower bound. Each demand is charged what its cheapest test has left, and all its tests lose
   * that much, so no test is charged more than it costs.
   */
  private long least(List<List<Way>> demands, BitSet chosen) {
    List<int[]> payers = new ArrayList<>();
    for (List<Way> ways : demands) {
      int[] tests = ways.stream().mapToInt(way -> way.lastMissing(chosen)).distinct().toArray();
      IntStream.of(tests).forEach(test -> slack[test] = market.cost(test));
      payers.add(tests);
    }
    long least = 0;
    for (int[] tests : payers) {
      long charge = IntStream.of(tests).mapToLong(test -> slack[test]).min().orElseThrow();
      IntStream.of(tests).forEach(test -> slack[test] -= charge);
      least += charge;
    }
    return least;
  }
}
