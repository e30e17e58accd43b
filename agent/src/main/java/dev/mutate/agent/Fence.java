package dev.mutate.agent;

import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps code that a search calls with made-up arguments from acting outside its JVM. It guards
 * against accidents, not against code that wants to get out.
 */
public final class Fence {
  private static volatile @Nullable Set<String> allowed;
  private static volatile boolean wasHit;

  private Fence() {}

  /**
   * From now on, all else throws a {@link SecurityException}.
   *
   * @param kinds of {@code FILES}, {@code PROCESSES} and {@code NETWORK}. Files may then change,
   *     but only in the worker's own folder
   */
  public static void raise(Set<String> kinds) {
    allowed = kinds;
  }

  public static void lower() {
    allowed = null;
  }

  /** Whether it has stopped something since the last call. The code may have caught the error. */
  public static boolean takeHit() {
    boolean hit = wasHit;
    wasHit = false;
    return hit;
  }

  static void check(String kind) {
    Set<String> kinds = allowed;
    if (kinds != null && !kinds.contains(kind)) {
      wasHit = true;
      throw new SecurityException("Mutate's search does not allow this: ".concat(kind));
    }
  }

  static void checkFile(@Nullable Object file, @Nullable Object mode) {
    if (allowed != null && Touches.isOfTheJdk(file) && Touches.changes(mode)) {
      Path path = Path.of(String.valueOf(file)).toAbsolutePath().normalize();
      check(path.startsWith(Agent.WORKER_FOLDER) ? "FILES" : "FILES_ELSEWHERE");
    }
  }
}
