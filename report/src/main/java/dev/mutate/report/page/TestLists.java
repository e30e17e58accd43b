package dev.mutate.report.page;

import dev.mutate.model.Hint;
import dev.mutate.model.JudgedMutant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * The tests that are listed for each mutant. All pairs of a mutant and a test that reaches it can
 * be many millions, so the longest lists are cut to one length.
 */
final class TestLists {
  private static final int MAX_PAIRS = 100_000;
  private static final int MIN_LENGTH = 10;

  private final int maxLength;
  private final Map<String, String> ids = new HashMap<>();

  TestLists(List<JudgedMutant> mutants) {
    int[] lengths = new int[mutants.size()];
    for (int at = 0; at < lengths.length; at++) {
      lengths[at] = mutants.get(at).explanation().reachedBy().size();
    }
    maxLength = fairShare(lengths);
  }

  /** What short lists leave of the pairs is shared among the longer ones. */
  private static int fairShare(int[] lengths) {
    Arrays.sort(lengths);
    int left = MAX_PAIRS;
    for (int at = 0; at < lengths.length; at++) {
      int share = Math.max(MIN_LENGTH, left / (lengths.length - at));
      if (lengths[at] > share) {
        return share;
      }
      left -= lengths[at];
    }
    return Integer.MAX_VALUE;
  }

  /** The length of the lists that are cut; empty if all are whole. */
  OptionalInt cutAt() {
    return maxLength == Integer.MAX_VALUE ? OptionalInt.empty() : OptionalInt.of(maxLength);
  }

  /** A cut list keeps the test that killed the mutant, or the one that its hint names. */
  List<String> covering(JudgedMutant judged) {
    List<String> all = judged.explanation().reachedBy();
    if (all.size() <= maxLength) {
      return all;
    }
    List<String> kept = new ArrayList<>(all.subList(0, maxLength));
    Hint hint = judged.explanation().hint();
    String named = hint == null ? judged.verdict().killedBy() : hint.test();
    if (named != null && Collections.binarySearch(all, named) >= maxLength) {
      kept.set(maxLength - 1, named);
    }
    return kept;
  }

  /** A short id for a test, which is from then on among {@link #byClass}. */
  String id(String test) {
    String id = ids.get(test);
    if (id == null) {
      id = Integer.toString(ids.size());
      ids.put(test, id);
    }
    return id;
  }

  /** The tests that have an id, sorted. */
  Map<String, List<String>> byClass() {
    Map<String, List<String>> classes = new TreeMap<>();
    for (String test : new TreeSet<>(ids.keySet())) {
      int end = test.indexOf('#');
      String owner = end > 0 ? test.substring(0, end) : test;
      classes.computeIfAbsent(owner, name -> new ArrayList<>()).add(test);
    }
    return classes;
  }
}
