package dev.mutate.benchmarks;

/**
 * What one run took.
 *
 * @param peakBytes the largest sampled sum of the resident sets in its process tree
 */
record Cost(double seconds, long peakBytes) {}
