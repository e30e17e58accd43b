package dev.mutate.metamorphic;

import net.jqwik.api.Shrinkable;
import org.jspecify.annotations.Nullable;

/**
 * One input, and the seed of the choices that are made for it.
 *
 * @param input makes the value anew each time, where jqwik can
 */
record Try<I>(Shrinkable<I> input, long choices) {
  /** How a try can end. */
  enum End {
    HELD,
    PASSED_OVER,
    VIOLATED,
    BROKEN
  }

  /**
   * How it ended.
   *
   * @param hasChosen whether other choices might end otherwise
   */
  record Result(End end, @Nullable Throwable cause, boolean hasChosen) {
    boolean failed() {
      return end == End.VIOLATED || end == End.BROKEN;
    }
  }

  <O> Result run(Claim<I, O> claim, @Nullable Transcript transcript) {
    Calls<I, O> calls = new Calls<>(claim.subject(), choices, transcript);
    End end;
    Throwable cause = null;
    try {
      if (transcript != null) {
        transcript.start(input.value());
      }
      end = claim.body().holds(calls, input::value) ? End.HELD : End.VIOLATED;
    } catch (Calls.Stop stop) {
      cause = stop.getCause();
      end = cause == null ? End.PASSED_OVER : End.VIOLATED;
    } catch (AssertionError failure) {
      cause = failure;
      end = End.VIOLATED;
    } catch (Exception | LinkageError | StackOverflowError failure) {
      cause = failure;
      end = End.BROKEN;
    }
    return new Result(end, cause, calls.hasChosen());
  }
}
