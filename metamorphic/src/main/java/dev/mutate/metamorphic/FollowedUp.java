package dev.mutate.metamorphic;

import java.util.function.Supplier;

/** A relation that has its follow-up, and needs to say how the two outputs relate. */
public final class FollowedUp<I, O> {
  private final Draft<I, O> draft;
  private final FollowUp<I> followUp;

  FollowedUp(Draft<I, O> draft, FollowUp<I> followUp) {
    this.draft = draft;
    this.followUp = followUp;
  }

  public Relation expect(Expectation<? super O> expectation) {
    return draft.claim(
        (calls, input) -> {
          I next = next(calls, input);
          return expectation.holds(calls.apply(input.get()), calls.apply(next));
        });
  }

  /** With exceptions as outcomes, as in {@link Expectations#sameOutcome()}. */
  public Relation expectOutcomes(Expectation<Outcome<O>> expectation) {
    return draft.claim(
        (calls, input) -> {
          I next = next(calls, input);
          return expectation.holds(calls.admitted(input.get()), calls.admitted(next));
        });
  }

  private I next(Calls<I, O> calls, Supplier<I> input) {
    // The follow-up may rely on the precondition.
    calls.admit(input.get());
    I next = followUp.from(input.get(), calls.random());
    calls.assume(!Equality.of(input.get(), next));
    return next;
  }
}
