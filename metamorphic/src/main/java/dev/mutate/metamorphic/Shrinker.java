package dev.mutate.metamorphic;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import net.jqwik.api.Shrinkable;

/**
 * Takes jqwik's smaller values for as long as one of them fails in the same way. jqwik's own driver
 * for this is bound to its test engine, and knows nothing of a follow-up's choices.
 */
final class Shrinker<I, O> {
  private static final int MOST_TRIES = 5000;

  /** The choices that fit a larger input say nothing about a smaller one. */
  private static final int CHOICES = 8;

  private final Claim<I, O> claim;
  private final Try.Result failure;
  private int left = MOST_TRIES;

  Shrinker(Claim<I, O> claim, Try.Result failure) {
    this.claim = claim;
    this.failure = failure;
  }

  Try<I> shrink(Try<I> drawn) {
    Try<I> least = drawn;
    for (Optional<Try<I>> next = smaller(least); next.isPresent(); next = smaller(least)) {
      least = next.get();
    }
    return least;
  }

  private Optional<Try<I>> smaller(Try<I> failed) {
    try {
      return failed
          .input()
          .shrink()
          .takeWhile(candidate -> left-- > 0)
          .filter(candidate -> candidate.distance().compareTo(failed.input().distance()) < 0)
          .flatMap(candidate -> failing(candidate, failed.choices()).stream())
          .findFirst();
    } catch (RuntimeException rejected) {
      // An arbitrary's filter has built a value that its constructor refuses.
      return Optional.empty();
    }
  }

  private Optional<Try<I>> failing(Shrinkable<I> input, long firstChoices) {
    SplittableRandom others = new SplittableRandom(firstChoices);
    return LongStream.iterate(firstChoices, last -> others.nextLong())
        .limit(failure.hasChosen() ? CHOICES : 1)
        .mapToObj(choices -> new Try<>(input, choices))
        .filter(next -> next.run(claim, null).end() == failure.end())
        .findFirst();
  }
}
