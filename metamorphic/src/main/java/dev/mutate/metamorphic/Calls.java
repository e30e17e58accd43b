package dev.mutate.metamorphic;

import java.util.Random;
import org.jspecify.annotations.Nullable;

/** The method under test, for one input. The calls made through it are shown with a violation. */
public final class Calls<I, O> {
  private final Subject<I, O> subject;
  private final long choices;
  private final @Nullable Transcript transcript;
  private @Nullable Random random;

  /** Ends a try. It is an error, so that a law which catches exceptions lets it pass. */
  static final class Stop extends Error {
    private static final long serialVersionUID = 1L;

    /** The cause is what the method threw; without one, the input is passed over. */
    Stop(@Nullable Throwable thrown) {
      super(null, thrown, false, false);
    }
  }

  Calls(Subject<I, O> subject, long choices, @Nullable Transcript transcript) {
    this.subject = subject;
    this.choices = choices;
    this.transcript = transcript;
  }

  /**
   * Calls the method. The try ends here if the input fails the precondition or the method throws.
   * Give a copy to a method that changes its argument.
   */
  @SuppressWarnings("NullAway") // The value is null only if the method returned null as an O.
  public O apply(I input) {
    Outcome<O> outcome = admitted(input);
    if (outcome.threw()) {
      throw new Stop(outcome.thrown());
    }
    return outcome.value();
  }

  /** Calls the method with any input, whatever the precondition, and takes what comes. */
  public Outcome<O> outcome(I input) {
    if (transcript != null) {
      transcript.call(input);
    }
    Outcome<O> outcome = Outcome.of(() -> subject.method().call(input));
    note("output", outcome);
    return outcome;
  }

  /** Passes over this input unless the condition is true. */
  public void assume(boolean condition) {
    if (!condition) {
      throw new Stop(null);
    }
  }

  /** For a law's own choices, so that a seed replays them. */
  public Random random() {
    if (random == null) {
      random = new Random(choices);
    }
    return random;
  }

  boolean hasChosen() {
    return random != null;
  }

  void admit(I input) {
    assume(subject.precondition().test(input));
  }

  /** The outcome for an input that the method is meant for. */
  Outcome<O> admitted(I input) {
    admit(input);
    Outcome<O> outcome = outcome(input);
    assume(
        !outcome.threw()
            || subject.skipped().stream().noneMatch(type -> type.isInstance(outcome.thrown())));
    return outcome;
  }

  void note(String label, Outcome<O> outcome) {
    if (transcript != null) {
      transcript.add(label, outcome);
    }
  }
}
