package dev.mutate.equivalence.flow;

import java.util.BitSet;

/**
 * The instructions from which control can come back to one header.
 *
 * @param assigned the local slots that they store to
 */
public record Loop(int header, BitSet instructions, BitSet assigned) {
  public boolean contains(int at) {
    return instructions.get(at);
  }
}
