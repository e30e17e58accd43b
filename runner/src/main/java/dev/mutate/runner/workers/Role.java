package dev.mutate.runner.workers;

/** What a worker is for, which decides what its agent does beside installing classes. */
enum Role {
  /** Notes the files and ports that tests use, and then serves as a long-lived worker. */
  RECORDER("touches+memo"),
  LONG_LIVED("memo"),
  /** Launches once, and so gains nothing from a memo. */
  FRESH("");

  private final String agentFeatures;

  Role(String agentFeatures) {
    this.agentFeatures = agentFeatures;
  }

  String agentFeatures() {
    return agentFeatures;
  }
}
