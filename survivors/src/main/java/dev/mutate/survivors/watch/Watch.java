package dev.mutate.survivors.watch;

import dev.mutate.equivalence.program.Routine;
import java.util.BitSet;
import java.util.List;

/**
 * A method to look into. Tests go by their place in the suite.
 *
 * @param points the instructions to watch
 * @param tests those that run the method, the best placed first
 * @param needs for each hint, the tests of which one is enough for an example
 */
public record Watch(Routine method, BitSet points, List<Integer> tests, List<BitSet> needs) {}
