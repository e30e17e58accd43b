package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import java.util.BitSet;

/** One pattern of compiler-made code. When unsure, a filter marks nothing. */
interface Filter {
  /** If the pattern starts at this instruction, sets the numbers of its instructions. */
  default void mark(Body body, int at, BitSet made) {}

  /** The same for a pattern that is told by the method as a whole. */
  default void markMethod(Body body, BitSet made) {}
}
