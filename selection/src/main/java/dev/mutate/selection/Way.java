package dev.mutate.selection;

import java.util.BitSet;
import java.util.List;

/**
 * Tests that run together, and what they then kill. Most ways are one test.
 *
 * @param number its place among all ways
 * @param tests in the suite's order
 * @param mutants not to be changed
 */
record Way(int number, List<Integer> tests, BitSet mutants) {
  boolean isWithin(BitSet chosen) {
    for (int test : tests) {
      if (!chosen.get(test)) {
        return false;
      }
    }
    return true;
  }

  /** A new set: the chosen tests and these. */
  BitSet addedTo(BitSet chosen) {
    BitSet more = (BitSet) chosen.clone();
    tests.forEach(more::set);
    return more;
  }

  /** The last of its tests that is not chosen, which as a rule is the one that fails. */
  int lastMissing(BitSet chosen) {
    int at = tests.size() - 1;
    while (chosen.get(tests.get(at))) {
      at--;
    }
    return tests.get(at);
  }

  int gain(BitSet open) {
    BitSet gained = (BitSet) mutants.clone();
    gained.and(open);
    return gained.cardinality();
  }
}
