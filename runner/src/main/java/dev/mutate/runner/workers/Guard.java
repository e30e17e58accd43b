package dev.mutate.runner.workers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Semaphore;

/** Lets test classes that share a file or a port take turns, across all workers. */
public final class Guard {
  private final Set<String> classes;
  private final List<Resource> freed;
  private final List<Path> passingFiles;
  private final boolean lastsForTheRun;
  private final Semaphore turn = new Semaphore(1, true);

  /**
   * Makes a guard.
   *
   * @param freed what these tests use and, without a mutant, let go of again
   * @param passingFiles what they make and, without a mutant, delete again
   * @param lastsForTheRun whether a turn outlasts its class, which leaves a file for a later one
   */
  public Guard(
      Set<String> classes, List<Resource> freed, List<Path> passingFiles, boolean lastsForTheRun) {
    this.classes = Set.copyOf(classes);
    this.freed = List.copyOf(freed);
    this.passingFiles = passingFiles.stream().sorted(Comparator.reverseOrder()).toList();
    this.lastsForTheRun = lastsForTheRun;
  }

  public Set<String> classes() {
    return classes;
  }

  boolean lastsForTheRun() {
    return lastsForTheRun;
  }

  void acquire() throws InterruptedException {
    turn.acquire();
  }

  /** Whether a mutant has left a port bound or a file locked. */
  boolean isLeaked() {
    return freed.stream().anyMatch(Resource::isHeld);
  }

  /**
   * Ends a turn. A test that a mutant stopped half-way leaves its files, which would fail it for
   * the next mutant. One of them may be the test's backup of a user's file, so the first copy is
   * kept.
   */
  void release(Path leftovers) {
    for (Path file : passingFiles) {
      Path kept =
          leftovers.resolve(Integer.toHexString(file.hashCode()) + "-" + file.getFileName());
      try {
        if (Files.isRegularFile(file) && !Files.exists(kept)) {
          Files.createDirectories(leftovers);
          Files.move(file, kept);
        }
        Files.deleteIfExists(file);
      } catch (IOException expected) {
        // It stays, and the control runs will tell if that matters.
      }
    }
    turn.release();
  }
}
