package dev.mutate.selection;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/** Takes the way that is worth most, again and again. */
enum Greedy {
  MOST_KILLS,
  MOST_KILLS_FOR_THE_TIME;

  private record Offer(Way way, double worth, long price) {}

  private static final Comparator<Offer> BEST_FIRST =
      Comparator.comparingDouble((Offer offer) -> -offer.worth())
          .thenComparingLong(Offer::price)
          .thenComparingInt(offer -> offer.way().tests().get(0))
          .thenComparingInt(offer -> offer.way().number());

  /**
   * The ways that it takes, in order.
   *
   * @param allowance what they may add to the cost of the start
   */
  List<Way> picks(Market market, List<Way> ways, BitSet start, long allowance) {
    BitSet chosen = (BitSet) start.clone();
    BitSet open = market.allMutants();
    open.andNot(market.kills(chosen));
    Queue<Offer> offers = new PriorityQueue<>(BEST_FIRST);
    ways.forEach(way -> offers.add(offer(market, way, chosen, open)));
    List<Way> picks = new ArrayList<>();
    long left = allowance;
    while (!offers.isEmpty()) {
      // Gains only fall, so an offer that still leads when it is made anew is the best.
      Offer best = offer(market, offers.remove().way(), chosen, open);
      if (best.worth() == 0 || best.price() > left) {
        continue;
      }
      if (!offers.isEmpty() && BEST_FIRST.compare(best, offers.element()) > 0) {
        offers.add(best);
      } else {
        picks.add(best.way());
        left -= best.price();
        best.way().tests().forEach(chosen::set);
        best.way().tests().forEach(test -> open.andNot(market.killsWith(test, chosen)));
      }
    }
    return picks;
  }

  /** The start, with the tests of those ways. */
  BitSet fill(Market market, List<Way> ways, BitSet start, long allowance) {
    BitSet chosen = (BitSet) start.clone();
    picks(market, ways, start, allowance).forEach(way -> way.tests().forEach(chosen::set));
    return chosen;
  }

  private Offer offer(Market market, Way way, BitSet chosen, BitSet open) {
    long price = market.price(way.tests(), chosen);
    double gain = way.gain(open);
    return new Offer(way, this == MOST_KILLS ? gain : gain / Math.max(1, price), price);
  }
}
