package dev.mutate.benchmarks;

/** What a status says about the tests, in words that hold for both tools. */
enum Verdict {
  KILLED,
  SURVIVED,
  NOT_COVERED,
  EQUIVALENT,
  UNJUDGED;

  /** Of a status in {@code results.json}. */
  static Verdict of(String status) {
    return switch (status) {
      case "killed", "timed-out" -> KILLED;
      case "survived" -> SURVIVED;
      case "not-covered" -> NOT_COVERED;
      case "equivalent" -> EQUIVALENT;
      default -> UNJUDGED;
    };
  }

  /**
   * {@code equivalent} stands in for both ways of not being killed, so it contradicts neither. A
   * mutant that was not judged agrees with nothing.
   */
  boolean agreesWith(Verdict other) {
    if (this == EQUIVALENT || other == EQUIVALENT) {
      return passesTheTests() && other.passesTheTests();
    }
    return this == other && this != UNJUDGED;
  }

  boolean passesTheTests() {
    return this == SURVIVED || this == NOT_COVERED || this == EQUIVALENT;
  }
}
