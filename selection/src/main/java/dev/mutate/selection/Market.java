package dev.mutate.selection;

import dev.mutate.model.Matrix;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What sets of tests cost, in nanoseconds, and what they kill. Tests and mutants are numbers. */
final class Market {
  private final List<Matrix.Test> tests;
  private final List<Way> ways;
  private final List<List<Way>> byMutant = new ArrayList<>();
  private final List<List<Way>> byTest;

  /** For each test, those of its outer class, which share one set-up. */
  private final List<BitSet> classmates = new ArrayList<>();

  private final long[] setUps;

  Market(Matrix matrix) {
    tests = matrix.tests();
    Map<List<String>, BitSet> classes = new HashMap<>();
    for (Matrix.Test test : tests) {
      BitSet mates =
          classes.computeIfAbsent(List.of(test.suite(), test.name().outer()), key -> new BitSet());
      mates.set(classmates.size());
      classmates.add(mates);
    }
    setUps = new long[tests.size()];
    for (BitSet mates : classes.values()) {
      long least = mates.stream().mapToLong(at -> tests.get(at).setUp().toNanos()).min().orElse(0);
      mates.stream().forEach(at -> setUps[at] = least);
    }
    Map<Matrix.Kill, Way> byCell = new LinkedHashMap<>();
    for (List<Matrix.Kill> cells : matrix.kills().values()) {
      List<Way> own =
          cells.stream()
              .distinct()
              .map(cell -> byCell.computeIfAbsent(cell, key -> newWay(byCell.size(), cell)))
              .toList();
      own.forEach(way -> way.mutants().set(byMutant.size()));
      byMutant.add(own);
    }
    ways = List.copyOf(byCell.values());
    byTest = Stream.<List<Way>>generate(ArrayList::new).limit(tests.size()).toList();
    ways.forEach(way -> way.tests().forEach(test -> byTest.get(test).add(way)));
  }

  private Way newWay(int number, Matrix.Kill cell) {
    BitSet all = withNeeds(cell.test());
    cell.with().forEach(other -> all.or(withNeeds(other)));
    return new Way(number, all.stream().boxed().toList(), new BitSet());
  }

  /** A test, those that it needs, and theirs. */
  BitSet withNeeds(int test) {
    BitSet all = new BitSet();
    Deque<Integer> left = new ArrayDeque<>(List.of(test));
    while (!left.isEmpty()) {
      int next = left.remove();
      if (!all.get(next)) {
        all.set(next);
        left.addAll(tests.get(next).needs());
      }
    }
    return all;
  }

  List<Way> ways() {
    return ways;
  }

  List<Way> waysTo(int mutant) {
    return byMutant.get(mutant);
  }

  BitSet allTests() {
    return upTo(tests.size());
  }

  BitSet allMutants() {
    return upTo(byMutant.size());
  }

  private static BitSet upTo(int end) {
    BitSet all = new BitSet();
    all.set(0, end);
    return all;
  }

  /** Without its set-up. Nothing is free, so of two equal sets the smaller one wins. */
  long cost(int test) {
    return Math.max(1, tests.get(test).time().toNanos());
  }

  long cost(BitSet chosen) {
    return chosen.stream()
        .mapToLong(test -> cost(test) + (firstAmong(chosen, test) == test ? setUps[test] : 0))
        .sum();
  }

  private int firstAmong(BitSet chosen, int test) {
    BitSet mates = classmates.get(test);
    int first = mates.nextSetBit(0);
    while (!chosen.get(first)) {
      first = mates.nextSetBit(first + 1);
    }
    return first;
  }

  /** What these tests add to the cost of the chosen ones. */
  long price(List<Integer> more, BitSet chosen) {
    long price = 0;
    BitSet have = more.size() == 1 ? chosen : (BitSet) chosen.clone();
    for (int test : more) {
      if (!have.get(test)) {
        price += cost(test) + (classmates.get(test).intersects(have) ? 0 : setUps[test]);
        if (more.size() > 1) {
          have.set(test);
        }
      }
    }
    return price;
  }

  /** The same number for all tests whose price falls when one of them is chosen. */
  int purse(int test, BitSet chosen) {
    BitSet mates = classmates.get(test);
    return setUps[test] == 0 || mates.intersects(chosen) ? test : mates.nextSetBit(0);
  }

  BitSet kills(BitSet chosen) {
    BitSet killed = new BitSet();
    ways.stream().filter(way -> way.isWithin(chosen)).forEach(way -> killed.or(way.mutants()));
    return killed;
  }

  /** The kills of the chosen tests in which this one has a part. */
  BitSet killsWith(int test, BitSet chosen) {
    BitSet killed = new BitSet();
    byTest.get(test).stream()
        .filter(way -> way.isWithin(chosen))
        .forEach(way -> killed.or(way.mutants()));
    return killed;
  }

  /** The kills of the chosen tests that would be lost without this one. */
  IntStream ownKills(int test, BitSet chosen) {
    BitSet rest = (BitSet) chosen.clone();
    rest.clear(test);
    return killsWith(test, chosen).stream()
        .filter(mutant -> byMutant.get(mutant).stream().noneMatch(way -> way.isWithin(rest)));
  }

  /** The chosen tests without those that add nothing, of which the dearest go first. */
  BitSet trimmed(BitSet chosen) {
    BitSet rest = (BitSet) chosen.clone();
    List<Integer> dearestFirst =
        chosen.stream().boxed().sorted(Comparator.comparingLong(test -> -cost(test))).toList();
    // A test that others need has a part in all their kills, so it can only go with them.
    for (int test : dearestFirst) {
      if (ownKills(test, rest).findAny().isEmpty()) {
        rest.clear(test);
      }
    }
    return rest;
  }
}
