package dev.mutate.model;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A set of numbers that is kept for long. A {@link BitSet} takes room for every number below its
 * highest, so one for each mutant would grow with the square of a project's size.
 */
public final class Bits {
  private final int[] few;
  private final long[] many;

  public Bits(BitSet numbers) {
    boolean areFew = (long) numbers.cardinality() * Integer.SIZE < numbers.length();
    few = areFew ? numbers.stream().toArray() : new int[0];
    many = areFew ? new long[0] : numbers.toLongArray();
  }

  /** A copy, which is the caller's to change. */
  public BitSet toBitSet() {
    BitSet numbers = BitSet.valueOf(many);
    // From the top, so that it grows once.
    for (int at = few.length - 1; at >= 0; at--) {
      numbers.set(few[at]);
    }
    return numbers;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Bits bits
        && Arrays.equals(few, bits.few)
        && Arrays.equals(many, bits.many);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(few) ^ Arrays.hashCode(many);
  }
}
