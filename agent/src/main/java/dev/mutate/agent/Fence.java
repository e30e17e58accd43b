package dev.mutate.agent;

import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps code that a search calls with made-up arguments from acting outside its JVM. It guards
 * against accidents, not against code that wants to get out.
 */
public final class Fence {
  private static final @Nullable String ASKED_FOR = System.getProperty("mutate.fence");
  private static final Path WORKING_DIRECTORY = Path.of("").toAbsolutePath();

  private static volatile @Nullable Set<String> allowed;
  private static volatile boolean wasHit;

  private Fence() {}

  /**
   * From now on, all else throws a {@link SecurityException}.
   *
   * @param kinds of {@code FILES}, {@code PROCESSES}, {@code NETWORK}, {@code EXIT} and {@code
   *     GLOBAL}. Files may then change, but only in the worker's own folder and its working
   *     directory
   */
  public static void raise(Set<String> kinds) {
    allowed = kinds;
  }

  static boolean isAskedFor() {
    return ASKED_FOR != null;
  }

  /** In a worker that tries out what a search has found. A system property lists the kinds. */
  public static void raiseIfAskedFor() {
    if (ASKED_FOR != null) {
      raise(Set.of(ASKED_FOR.split(",")));
    }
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
      // A library may set a property as it starts, and would be broken for good. That harms no one.
      if (!kind.equals("GLOBAL")) {
        throw new SecurityException("Mutate's search does not allow this: ".concat(kind));
      }
    }
  }

  static void checkFile(@Nullable Object file, @Nullable Object mode) {
    if (allowed != null && Touches.isOfTheJdk(file) && Touches.changes(mode)) {
      Path path = Path.of(String.valueOf(file)).toAbsolutePath().normalize();
      boolean isOwn = path.startsWith(Agent.WORKER_FOLDER) || path.startsWith(WORKING_DIRECTORY);
      check(isOwn ? "FILES" : "FILES_ELSEWHERE");
    }
  }
}
