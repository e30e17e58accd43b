package dev.mutate.runner.inferring;

/**
 * A proposed relation.
 *
 * @param name unique in its plugin
 * @param domain the method of the plugin that starts it
 * @param template the plugged-in one that proposed it; empty for one of Mutate's
 */
public record Candidate(Callee callee, String name, String domain, String law, String template) {
  /** As results have it. */
  public String fullName() {
    return callee.plugin() + "#" + name;
  }
}
