package dev.mutate.metamorphic;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import net.jqwik.api.Arbitrary;

/**
 * A relation that has its inputs and its method, and needs to say what must hold. Unless it says
 * otherwise, an exception from the method violates it.
 *
 * @param <I> an input
 * @param <O> an output
 */
public final class Draft<I, O> {
  private final String name;
  private final Arbitrary<I> inputs;
  private final Subject<I, O> subject;

  Draft(String name, Arbitrary<I> inputs, Subject<I, O> subject) {
    this.name = name;
    this.inputs = inputs;
    this.subject = subject;
  }

  /** Passes over an input unless it, and each follow-up of it, meets the precondition. */
  public Draft<I, O> assuming(Predicate<? super I> precondition) {
    return new Draft<>(
        name,
        inputs,
        new Subject<>(
            subject.method(), subject.precondition().and(precondition), subject.skipped()));
  }

  /** Passes over an input if the method throws this for it, or for a follow-up of it. */
  public Draft<I, O> skipping(Class<? extends Throwable> exception) {
    List<Class<? extends Throwable>> skipped = new ArrayList<>(subject.skipped());
    skipped.add(exception);
    return new Draft<>(
        name, inputs, new Subject<>(subject.method(), subject.precondition(), skipped));
  }

  /** Calls the method again, on an input made from the first. One that equals it is passed over. */
  public FollowedUp<I, O> followUp(FollowUp<I> followUp) {
    return new FollowedUp<>(this, followUp);
  }

  /** A property of one output. */
  public Relation satisfies(Predicate<? super O> property) {
    return claim((calls, input) -> property.test(calls.apply(input.get())));
  }

  /** A property of one input, as it was before the call, and its output. */
  public Relation satisfies(BiPredicate<? super I, ? super O> property) {
    return claim((calls, input) -> property.test(input.get(), calls.apply(input.get())));
  }

  /** The method throws this for every input. */
  public Relation rejects(Class<? extends Throwable> exception) {
    return claim((calls, input) -> exception.isInstance(calls.admitted(input.get()).thrown()));
  }

  /** Another implementation gives an equal output, or throws the same class. */
  public Relation agreesWith(OneArgument.Method<I, ? extends O> reference) {
    return agreesWith(reference, Equality::of);
  }

  /**
   * The same within a tolerance, as by {@link Expectations#closeTo}. The reference's comes second.
   */
  public Relation agreesWith(
      OneArgument.Method<I, ? extends O> reference, Expectation<? super O> agreement) {
    return claim(
        (calls, input) -> {
          Outcome<O> own = calls.admitted(input.get());
          Outcome<O> other = Outcome.of(() -> reference.call(input.get()));
          calls.note("reference", other);
          return Expectations.<O>sameOutcome(agreement).holds(own, other);
        });
  }

  /** Any other claim, with as many calls as it needs. */
  public Relation obeys(Law<I, O> law) {
    return claim((calls, input) -> law.holds(calls, input.get()));
  }

  Relation claim(Claim.Body<I, O> body) {
    return new Relation(new Claim<>(name, inputs, subject, body));
  }
}
