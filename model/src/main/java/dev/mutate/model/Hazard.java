package dev.mutate.model;

import java.util.Locale;

/** What code must not be made to do with made-up arguments, unless the user allows it. */
public enum Hazard {
  FILES("write files"),
  PROCESSES("start processes"),
  NETWORK("use the network");

  private final String deed;

  Hazard(String deed) {
    this.deed = deed;
  }

  /** To follow "can". */
  public String deed() {
    return deed;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
