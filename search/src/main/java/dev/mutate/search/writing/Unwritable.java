package dev.mutate.search.writing;

/** A script needs something that no test in its package can name. */
public final class Unwritable extends RuntimeException {
  private static final long serialVersionUID = 1L;

  Unwritable(Object what) {
    super(what.toString());
  }
}
