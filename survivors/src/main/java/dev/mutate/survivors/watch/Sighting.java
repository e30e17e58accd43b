package dev.mutate.survivors.watch;

import java.util.BitSet;
import java.util.List;

/**
 * The times when an instruction met values of one shape.
 *
 * @param shape for a comparison, one of {@code < = >}, or {@code ?} where there is no order. Else a
 *     letter for each of the first values: {@code n} for null, {@code 0} for zero, false or empty,
 *     {@code 1} for one, true or one element, {@code x} for others; then {@code =} if the last two
 *     are equal
 * @param distance rises with the gap between the two sides of a comparison
 * @param values one example, for a comparison the closest
 * @param test the test that gave the example
 */
public record Sighting(
    int at, String shape, long distance, List<String> values, int test, BitSet tests) {}
