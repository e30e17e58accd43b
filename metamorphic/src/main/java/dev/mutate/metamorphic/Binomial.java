package dev.mutate.metamorphic;

/** The exact one-sided binomial test. */
final class Binomial {
  /**
   * A run checks a relation under thousands of mutants, and a false alarm would be a false kill.
   */
  private static final double DOUBT = 1e-6;

  private Binomial() {}

  /** Whether this many misses or more are beyond doubt, if each try misses with this chance. */
  static boolean isTooMany(int misses, int tries, double chance) {
    if (misses <= tries * chance) {
      return false;
    }
    // In logarithms, from the term for "all miss" down, since the terms underflow.
    double term = tries * Math.log(chance);
    double tail = 0;
    for (int count = tries; count >= misses; count--) {
      tail += Math.exp(term);
      term += Math.log(count * (1 - chance) / ((tries - count + 1) * chance));
    }
    return tail < DOUBT;
  }
}
