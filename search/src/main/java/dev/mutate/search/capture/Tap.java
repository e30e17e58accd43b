package dev.mutate.search.capture;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Picks out the calls that come from a test, and not from the project's own code. */
public final class Tap {
  private static final int UNWATCHED = -1;

  private static volatile @Nullable Thread watched;
  private static @Nullable Transcript transcript;
  private static int depth;

  private Tap() {}

  /** Starts anew, since a constructor that threw has never left. */
  static void watch(Transcript current) {
    transcript = current;
    depth = 0;
    watched = Thread.currentThread();
  }

  /** Returns what {@link #exit} needs. */
  public static int enter(String member, @Nullable Object receiver, Object[] arguments) {
    if (!Thread.currentThread().equals(watched)) {
      return UNWATCHED;
    }
    int before = depth++;
    if (before == 0) {
      requireNonNull(transcript).open(member, receiver, arguments);
    }
    return before;
  }

  public static void exit(int before, @Nullable Object result, boolean hasReturned) {
    if (before == 0) {
      requireNonNull(transcript).close(result, hasReturned);
    }
    if (before != UNWATCHED) {
      depth = before;
    }
  }
}
