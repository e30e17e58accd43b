package dev.mutate.runner.workers;

/** What a worker is for, which decides how its JVM is set up. */
enum Role {
  /** Runs the tests without mutants, and then serves as a long-lived worker. */
  RECORDER,
  /** Runs tests twice that did not get their second run from the recorder. */
  REPEATER,
  LONG_LIVED,
  /** Launches once, and is ended at its first failure. */
  FRESH,
  /** Runs a class that was written for one mutant. */
  REFERENCE;

  String agentFeatures() {
    return switch (this) {
      case RECORDER, REPEATER, LONG_LIVED -> "touches+memo+brake";
      case FRESH -> "touches+memo";
      case REFERENCE -> "";
    };
  }

  /** The recorder has verified the woven classes, so other workers start sooner without that. */
  boolean verifiesClasses() {
    return this == RECORDER || this == REFERENCE;
  }
}
