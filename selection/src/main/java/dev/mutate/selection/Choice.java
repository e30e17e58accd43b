package dev.mutate.selection;

import java.util.BitSet;

/**
 * The outcome of a search.
 *
 * @param isBest false if the search ran out of steps, so that a better set may exist
 */
record Choice(BitSet tests, boolean isBest) {}
