package dev.mutate.search;

import dev.mutate.protocol.Brief;
import dev.mutate.search.running.Readings;
import dev.mutate.search.script.Member;
import dev.mutate.search.script.Script;
import dev.mutate.search.varying.Aim;
import dev.mutate.search.varying.Dice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A mutant that is being hunted, with the scripts that have come nearest to it. */
final class Quarry {
  private static final int LEADS = 24;
  private static final int OLD_LEADS = 4;

  /** In turns without progress. */
  private static final int UNTIL_GOING_INSIDE = 6;

  private static final int UNTIL_GIVING_UP = 400;
  private static final int TURNS_TO_POLISH = 8;
  private static final int LOOKS_TO_POLISH = 24;

  /** Distances. Each is the least of its kind, and infection is 0. */
  private static final double REACHED = 1;

  private static final double IN_METHOD = 3;
  private static final double IN_CALLER = 1e6;
  private static final double FAR = Double.POSITIVE_INFINITY;

  /**
   * A script to vary.
   *
   * @param difference between the operands of the comparison that kept it from coming nearer
   */
  record Lead(Script script, double distance, double difference) {}

  private final Brief.Site site;
  private final Brief.Target target;
  private final List<Member> entries;
  private final List<Double> numbers;
  private final List<Lead> leads = new ArrayList<>();
  private double nearest = FAR;
  private int turns;
  private int idleTurns;
  private int cost = Integer.MAX_VALUE;
  private int looks;

  Quarry(Brief.Site site, Brief.Target target, List<Member> entries) {
    this.site = site;
    this.target = target;
    this.entries = entries;
    numbers = site.numbers().stream().map(Double::valueOf).toList();
  }

  String id() {
    return target.id();
  }

  int probe() {
    return target.probe();
  }

  String home() {
    return site.className().substring(0, Math.max(0, site.className().lastIndexOf('.')));
  }

  boolean isOpen() {
    return isKilled()
        ? idleTurns < TURNS_TO_POLISH && looks < LOOKS_TO_POLISH
        : idleTurns < UNTIL_GIVING_UP;
  }

  /** Once it is, it stays open for a while, for a test that reads better. */
  boolean isKilled() {
    return cost < Integer.MAX_VALUE;
  }

  /** That of its best test. */
  int cost() {
    return cost;
  }

  void noteKill(Script script, int costOfTest) {
    if (!isKilled()) {
      idleTurns = 0;
      looks = 0;
    }
    if (costOfTest < cost) {
      cost = costOfTest;
      nearest = 0;
      leads.clear();
      leads.addAll(Collections.nCopies(OLD_LEADS, new Lead(script, 0, 0)));
    }
  }

  /** A difference is being looked into. */
  void noteLook() {
    looks++;
  }

  /**
   * That is costly, and what kept the last difference from making a test is apt to spoil the next.
   */
  boolean isWorthALook(Dice dice) {
    return isKilled() || dice.oneIn(1 + Math.min(looks * looks / 4, 1000));
  }

  /** Returns whether this turn should have the mutant on from before its class is initialized. */
  boolean startTurn() {
    turns++;
    idleTurns++;
    boolean mayRunOnce =
        site.callers().stream().anyMatch(each -> each.member().contains("#<clinit>"));
    return turns % (mayRunOnce ? 2 : 16) == 0;
  }

  Optional<Lead> lead(Dice dice) {
    return leads.isEmpty() ? Optional.empty() : Optional.of(dice.pick(leads));
  }

  Aim aim(double difference) {
    boolean goesInside =
        entries.stream().noneMatch(Member::isPublic)
            || (!isKilled() && turns > UNTIL_GOING_INSIDE && turns % 2 == 1);
    return new Aim(home(), goesInside, entries, site.words(), numbers, difference);
  }

  /**
   * Keeps a script that has just run, if it came as near as any.
   *
   * @param stumbled whether it ended in a way that no test should pin
   */
  void consider(Script script, boolean stumbled, Readings readings, Dice dice) {
    Lead lead = measure(script, readings);
    double distance = lead.distance() + (stumbled ? 0.5 : 0);
    if (distance < nearest) {
      // Creeping nearer could go on for ever.
      idleTurns = isKilled() || Math.floor(distance) == Math.floor(nearest) ? idleTurns : 0;
      nearest = distance;
      leads.subList(0, Math.max(0, leads.size() - OLD_LEADS)).clear();
      leads.addAll(Collections.nCopies(OLD_LEADS, lead));
    } else if (distance == nearest && distance < FAR && !isKilled()) {
      int at = dice.below(LEADS);
      if (at >= leads.size()) {
        leads.add(lead);
      } else if (script.size() <= leads.get(at).script().size() + dice.below(3)) {
        leads.set(at, lead);
      }
    }
  }

  private Lead measure(Script script, Readings readings) {
    int probe = probe();
    if (readings.isReached(probe)) {
      double difference = readings.difference(probe);
      return new Lead(
          script, readings.isInfected(probe) ? 0 : REACHED + share(difference), difference);
    }
    // Probes are numbered in the order of the code, so the last before it is where the run turned.
    for (int before = probe - 1; before >= site.firstProbe(); before--) {
      if (readings.isReached(before)) {
        double difference = readings.difference(before);
        return new Lead(script, IN_METHOD + probe - before + share(difference), difference);
      }
    }
    for (Brief.Caller caller : site.callers()) {
      if (readings.isReached(caller.probe())) {
        return new Lead(script, IN_CALLER + caller.depth(), 0);
      }
    }
    return new Lead(script, FAR, 0);
  }

  /** From 0 up to one half. */
  private static double share(double difference) {
    double size = Double.isFinite(difference) ? Math.log1p(Math.abs(difference)) : Double.MAX_VALUE;
    return size / (size + 1) / 2;
  }
}
