package dev.mutate.metamorphic;

/** How two outputs relate. {@link Expectations} has ready ones. */
@FunctionalInterface
public interface Expectation<O> {
  /** An {@link AssertionError} counts as false, so assertions may be used. */
  boolean holds(O source, O followUp);
}
