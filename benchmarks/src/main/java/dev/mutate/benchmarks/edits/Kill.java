package dev.mutate.benchmarks.edits;

/**
 * A test that was the first to kill some mutant of a method.
 *
 * @param file the method's, below the source root
 * @param test as in {@code com.acme.SlotsTest#merges}
 */
public record Kill(String file, String method, String test) {}
