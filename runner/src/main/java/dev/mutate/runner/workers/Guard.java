package dev.mutate.runner.workers;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Semaphore;

/** Lets test classes that share a file or a port take turns, across all workers. */
public final class Guard {
  private final Set<String> classes;
  private final List<Path> passingFiles;
  private final Semaphore turn = new Semaphore(1, true);

  /**
   * Makes a guard.
   *
   * @param passingFiles what these tests make and, without a mutant, delete again
   */
  public Guard(Set<String> classes, Collection<Path> passingFiles) {
    this.classes = Set.copyOf(classes);
    this.passingFiles = passingFiles.stream().sorted(Comparator.reverseOrder()).toList();
  }

  public Set<String> classes() {
    return classes;
  }

  void acquire() throws InterruptedException {
    turn.acquire();
  }

  /** A test that a mutant stopped half-way leaves its files, which would fail it for the next. */
  void release() {
    passingFiles.forEach(file -> file.toFile().delete());
    turn.release();
  }
}
