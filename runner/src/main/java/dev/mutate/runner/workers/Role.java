package dev.mutate.runner.workers;

/** What a worker is for, which decides how its JVM is set up. */
enum Role {
  /** Runs the tests without mutants, and then serves as a long-lived worker. */
  RECORDER("touches+memo+brake", true),
  /** Runs tests twice that did not get their second run from the recorder. */
  REPEATER("touches+memo+brake", false),
  LONG_LIVED("touches+memo+brake", false),
  /** Launches once, and is ended at its first failure. */
  FRESH("touches+memo", false),
  /** Runs a class that was written for one mutant. */
  REFERENCE("", true);

  private final String agentFeatures;
  private final boolean verifiesClasses;

  Role(String agentFeatures, boolean verifiesClasses) {
    this.agentFeatures = agentFeatures;
    this.verifiesClasses = verifiesClasses;
  }

  String agentFeatures() {
    return agentFeatures;
  }

  /** The recorder has verified the woven classes, so other workers start sooner without that. */
  boolean verifiesClasses() {
    return verifiesClasses;
  }
}
