package dev.mutate.equivalence.machine;

/** What a likely flag may rest on. A proven one rests on none. */
public enum Assumption {
  CAPACITY("a capacity only affects speed"),
  CONTRACTS("strings, arrays and collections behave as the JDK's own do"),
  GETTERS("no subclass overrides a plain getter"),
  IDENTITY("nobody tells equal strings apart by identity"),
  INITIALIZERS("it does not matter when a class is initialised"),
  PRIVATE("nothing uses private members by reflection");

  private final String text;

  Assumption(String text) {
    this.text = text;
  }

  /** A clause that can follow "assumes that". */
  public String text() {
    return text;
  }
}
