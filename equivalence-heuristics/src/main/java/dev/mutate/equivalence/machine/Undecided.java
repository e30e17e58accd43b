package dev.mutate.equivalence.machine;

/** The analysis met its bounds, or code that it does not understand. Nothing is flagged then. */
public final class Undecided extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public Undecided() {
    super(null, null, false, false);
  }
}
