package dev.mutate.metamorphic;

import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/**
 * Takes jqwik's smaller values for as long as one of them fails in the same way. jqwik's own driver
 * for this is bound to its test engine, and knows nothing of a follow-up's choices.
 */
final class Shrinker<I, O> {
  private static final int MOST_TRIES = 5000;

  /** The choices that fit a larger input say nothing about a smaller one. */
  private static final int CHOICES = 8;

  /** Of the tries, those that may go to pairs of steps. */
  private static final int MOST_LEAPS = 1500;

  private static final int LAST_CHOICES = 40;

  private final Claim<I, O> claim;
  private final Try.Result failure;
  private int left = MOST_TRIES;
  private int leaps = MOST_LEAPS;

  Shrinker(Claim<I, O> claim, Try.Result failure) {
    this.claim = claim;
    this.failure = failure;
  }

  Try<I> shrink(Try<I> drawn) {
    Try<I> least = drawn;
    for (Optional<Try<I>> next = smaller(least); next.isPresent(); next = smaller(least)) {
      least = next.get();
    }
    return failure.hasChosen() ? withPlainestChoices(least) : least;
  }

  private Optional<Try<I>> smaller(Try<I> failed) {
    try {
      return first(steps(failed.input()), failed)
          // Two parts may have to shrink together, as the end of one slot and the start of the
          // next.
          .or(
              () ->
                  first(
                      steps(failed.input())
                          .flatMap(Shrinker::steps)
                          .takeWhile(candidate -> leaps-- > 0),
                      failed));
    } catch (RuntimeException rejected) {
      // An arbitrary's filter has built a value that its constructor refuses.
      return Optional.empty();
    }
  }

  private static <I> Stream<Shrinkable<I>> steps(Shrinkable<I> from) {
    ShrinkingDistance distance = from.distance();
    return from.shrink()
        .limit(MOST_TRIES)
        .filter(candidate -> candidate.distance().compareTo(distance) < 0);
  }

  private Optional<Try<I>> first(Stream<Shrinkable<I>> candidates, Try<I> failed) {
    return candidates
        .takeWhile(candidate -> left-- > 0)
        .flatMap(
            candidate -> failing(candidate, failed.choices(), failure.hasChosen() ? CHOICES : 1))
        .findFirst();
  }

  /** Choices do not shrink, but of several, those that are the shortest to tell can be taken. */
  private Try<I> withPlainestChoices(Try<I> failed) {
    return failing(failed.input(), failed.choices(), LAST_CHOICES)
        .map(each -> Map.entry(each, length(each)))
        .min(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(failed);
  }

  private int length(Try<I> failed) {
    Transcript transcript = new Transcript();
    failed.run(claim, transcript);
    return transcript.lines().stream().mapToInt(String::length).sum();
  }

  private Stream<Try<I>> failing(Shrinkable<I> input, long firstChoices, int count) {
    SplittableRandom others = new SplittableRandom(firstChoices);
    return LongStream.iterate(firstChoices, last -> others.nextLong())
        .limit(count)
        .mapToObj(choices -> new Try<>(input, choices))
        .filter(next -> next.run(claim, null).end() == failure.end());
  }
}
