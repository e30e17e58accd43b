package dev.mutate.selection;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The tests that keep the most kills within a time. Greedy sets are improved by exchanges, and then
 * by branch and bound, for a fixed count of steps.
 */
final class Budgeted {
  private static final long MOST_STEPS = 3_000_000;

  private final Market market;
  private final long budget;
  private long stepsLeft;
  private BitSet best = new BitSet();
  private int bestKills;

  private Budgeted(Market market, long budget, long steps) {
    this.market = market;
    this.budget = budget;
    stepsLeft = steps;
  }

  /** Empty if no way fits the budget, which is in nanoseconds. */
  static Choice within(Market market, long budget) {
    return within(market, budget, MOST_STEPS);
  }

  static Choice within(Market market, long budget, long steps) {
    Choice cover = Cheapest.cover(market);
    return market.cost(cover.tests()) <= budget
        ? cover
        : new Budgeted(market, budget, steps).solve(cover.tests());
  }

  private Choice solve(BitSet cover) {
    List<Way> ofCover = market.ways().stream().filter(way -> way.isWithin(cover)).toList();
    for (Greedy greedy : Greedy.values()) {
      offer(filled(greedy.fill(market, market.ways(), new BitSet(), budget), market.ways()));
      offer(filled(greedy.fill(market, ofCover, new BitSet(), budget), market.ways()));
    }
    boolean isBetter = true;
    while (isBetter) {
      isBetter = false;
      for (int test : best.stream().toArray()) {
        isBetter |= stepsLeft >= 0 && best.get(test) && exchange(test);
      }
    }
    search(new BitSet(), 0, market.allMutants(), market.ways());
    return new Choice(best, stepsLeft >= 0);
  }

  /** Gives up one test, and spends the time on others. */
  private boolean exchange(int test) {
    stepsLeft -= market.ways().size();
    BitSet rest = (BitSet) best.clone();
    rest.clear(test);
    return offer(
        filled(rest, market.ways().stream().filter(way -> !way.tests().contains(test)).toList()));
  }

  private BitSet filled(BitSet start, List<Way> ways) {
    BitSet lean = market.trimmed(start);
    return Greedy.MOST_KILLS_FOR_THE_TIME.fill(market, ways, lean, budget - market.cost(lean));
  }

  /** Keeps a set that kills more than the best so far, or as many for less. */
  private boolean offer(BitSet tests) {
    BitSet lean = market.trimmed(tests);
    int kills = market.kills(lean).cardinality();
    boolean isBetter =
        kills > bestKills || (kills == bestKills && market.cost(lean) < market.cost(best));
    if (isBetter) {
      best = lean;
      bestKills = kills;
    }
    return isBetter;
  }

  private record Offer(Way way, int gain, long price) {}

  /** Tries the sets with the most promising way, and then those without it. */
  private void search(BitSet chosen, long cost, BitSet open, List<Way> ways) {
    int kills = market.allMutants().cardinality() - open.cardinality();
    if (kills > bestKills) {
      offer(chosen);
    }
    stepsLeft -= ways.size();
    List<Offer> offers =
        ways.stream()
            .map(way -> new Offer(way, way.gain(open), market.price(way.tests(), chosen)))
            .filter(offer -> offer.gain() > 0 && cost + offer.price() <= budget)
            .sorted(Comparator.comparingDouble(offer -> (double) offer.price() / offer.gain()))
            .toList();
    for (int at = 0; at < offers.size() && stepsLeft >= 0; at++) {
      List<Offer> left = offers.subList(at, offers.size());
      if (kills + Math.min(open.cardinality(), most(left, chosen, budget - cost)) <= bestKills) {
        return;
      }
      Way way = left.get(0).way();
      BitSet more = way.addedTo(chosen);
      BitSet rest = (BitSet) open.clone();
      way.tests().forEach(test -> rest.andNot(market.killsWith(test, more)));
      search(
          more, cost + left.get(0).price(), rest, left.stream().skip(1).map(Offer::way).toList());
    }
  }

  /** An upper bound: as if no gains overlapped, a way cost one test, and tests could be split. */
  private long most(List<Offer> offers, BitSet chosen, long allowance) {
    stepsLeft -= offers.size();
    Map<Integer, Integer> gains = new HashMap<>();
    offers.forEach(
        offer -> gains.merge(offer.way().lastMissing(chosen), offer.gain(), Integer::sum));
    List<Map.Entry<Integer, Integer>> bestFirst =
        gains.entrySet().stream()
            .sorted(
                Comparator.comparingDouble(
                    each -> (double) market.cost(each.getKey()) / each.getValue()))
            .toList();
    long most = 0;
    long left = allowance;
    for (Map.Entry<Integer, Integer> each : bestFirst) {
      long cost = market.cost(each.getKey());
      if (cost > left) {
        return most + (long) Math.ceil((double) each.getValue() * left / cost);
      }
      most += each.getValue();
      left -= cost;
    }
    return most;
  }
}
