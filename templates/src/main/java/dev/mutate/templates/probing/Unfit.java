package dev.mutate.templates.probing;

/** Says why no relation can be inferred for a method. */
public final class Unfit extends RuntimeException {
  private static final long serialVersionUID = 1L;

  Unfit(String reason) {
    super(reason);
  }
}
