package dev.mutate.metamorphic;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.sessions.JqwikSession;

/** One check of a relation. */
final class Check<I, O> {
  /** jqwik's measure of how large its values get. It is fixed, so more tries only add inputs. */
  private static final int SIZE = 200;

  private static final int ONE_BITE_IN = 20;
  private static final int REPLAYS = 8;

  private final Claim<I, O> claim;
  private final long seed;
  private final double rate;
  private final boolean shrinks;

  Check(Claim<I, O> claim, long seed, double rate, boolean shrinks) {
    this.claim = claim;
    this.seed = seed;
    this.rate = rate;
    this.shrinks = shrinks;
  }

  Finding run(int tries) {
    boolean ownsSession = !JqwikSession.isActive();
    if (ownsSession) {
      JqwikSession.start();
    }
    try {
      return draw(tries);
    } catch (RuntimeException | LinkageError failure) {
      return new Finding(
          Finding.Status.BROKEN,
          "drawing an input threw " + Text.of(failure),
          List.of(),
          seed,
          failure);
    } finally {
      if (ownsSession) {
        JqwikSession.finish();
      }
    }
  }

  private Finding draw(int tries) {
    // java.util.Random starts alike for seeds that are close.
    Random random =
        new Random(new SplittableRandom(31 * seed + claim.name().hashCode()).nextLong());
    RandomGenerator<I> inputs = claim.inputs().generator(SIZE, true);
    int bites = 0;
    int misses = 0;
    Transcript firstMiss = new Transcript();
    for (int done = 0; done < tries; done++) {
      Try<I> next = new Try<>(inputs.next(random), random.nextLong());
      // A miss at a rate cannot be replayed, so it is written down as it happens.
      Transcript transcript = rate < 1 && misses == 0 ? new Transcript() : null;
      Try.Result result = next.run(claim, transcript);
      if (result.end() == Try.End.BROKEN || (result.failed() && rate == 1)) {
        return explain(next, result);
      }
      if (result.failed() && transcript != null) {
        firstMiss = transcript;
      }
      bites += result.end() == Try.End.PASSED_OVER ? 0 : 1;
      misses += result.failed() ? 1 : 0;
    }
    String held =
        "held for " + (bites - misses) + " of " + bites + " inputs, at a declared rate of " + rate;
    if (Binomial.isTooMany(misses, bites, 1 - rate)) {
      return new Finding(Finding.Status.VIOLATED, held, firstMiss.lines(), seed, null);
    }
    String tested = bites + " of " + tries + " inputs tested it";
    return (long) bites * ONE_BITE_IN < tries
        ? new Finding(Finding.Status.VACUOUS, "only " + tested, List.of(), seed, null)
        : new Finding(Finding.Status.HOLDS, rate < 1 ? held : tested, List.of(), seed, null);
  }

  private Finding explain(Try<I> drawn, Try.Result first) {
    if (!repeats(drawn, first.end())) {
      return flaky(drawn);
    }
    Try<I> least = shrinks ? new Shrinker<>(claim, first).shrink(drawn) : drawn;
    Transcript transcript = new Transcript();
    Try.Result last = least.run(claim, transcript);
    if (last.end() != first.end() || !repeats(least, first.end())) {
      return flaky(least);
    }
    if (last.end() == Try.End.BROKEN) {
      return new Finding(
          Finding.Status.BROKEN,
          "its own code threw " + Text.of(last.cause()),
          transcript.lines(),
          seed,
          last.cause());
    }
    boolean hasMoreToSay = last.cause() != null && !transcript.endsWith(last.cause());
    return new Finding(
        Finding.Status.VIOLATED,
        hasMoreToSay ? Text.of(last.cause()) : "",
        transcript.lines(),
        seed,
        last.cause());
  }

  private boolean repeats(Try<I> failed, Try.End end) {
    return IntStream.range(0, REPLAYS).allMatch(again -> failed.run(claim, null).end() == end);
  }

  private Finding flaky(Try<I> failed) {
    Transcript transcript = new Transcript();
    transcript.start(failed.input().value());
    return new Finding(
        Finding.Status.FLAKY,
        "it both failed and held for one input; if the code is random, declare a rate",
        transcript.lines(),
        seed,
        null);
  }
}
