package dev.mutate.model;

import java.util.List;
import java.util.Locale;

/**
 * How a relation did on the unmutated code.
 *
 * @param name such as {@code com.acme.SlotRelations#order is irrelevant}
 * @param summary may be empty
 * @param evidence the shrunk input and the calls made for it, each as {@code label: value}
 */
public record RelationCheck(String name, Status status, String summary, List<String> evidence) {
  /** The ways in which a check can end. */
  public enum Status {
    HOLDS,
    VIOLATED,
    VACUOUS,
    FLAKY,
    /** Its own code threw, or the check did not end. */
    BROKEN;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public RelationCheck {
    evidence = List.copyOf(evidence);
  }
}
