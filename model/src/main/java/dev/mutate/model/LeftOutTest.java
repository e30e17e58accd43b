package dev.mutate.model;

/**
 * A test that judges no mutant because it fails without one.
 *
 * @param failure the first line of its first failure
 * @param failures how many of its {@code runs} on unmutated code failed
 */
public record LeftOutTest(String name, String failure, int failures, int runs) {
  /** Whether it both passed and failed on the same code. */
  public boolean isFlaky() {
    return failures < runs;
  }
}
