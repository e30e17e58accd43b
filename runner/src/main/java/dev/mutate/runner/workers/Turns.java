package dev.mutate.runner.workers;

import java.util.HashMap;
import java.util.Map;

/** The guards that one run holds. An engine may start a class before the last one has ended. */
final class Turns {
  private final Pool pool;
  private final Map<Guard, Integer> openClasses = new HashMap<>();

  Turns(Pool pool) {
    this.pool = pool;
  }

  void enter(String className) throws InterruptedException {
    Guard guard = pool.guard(className);
    if (!openClasses.containsKey(guard)) {
      guard.acquire();
    }
    openClasses.merge(guard, 1, Integer::sum);
  }

  /** A guard whose port or file has leaked stays held, until the worker that has it is ended. */
  void leave(String className) {
    Guard guard = pool.guard(className);
    if (openClasses.merge(guard, -1, Integer::sum) == 0
        && !guard.lastsForTheRun()
        && !guard.isLeaked()) {
      openClasses.remove(guard);
      guard.release(pool.leftovers());
    }
  }

  boolean isInGuardedClass() {
    return openClasses.values().stream().anyMatch(count -> count > 0);
  }

  boolean hasLeak() {
    return openClasses.keySet().stream().anyMatch(Guard::isLeaked);
  }

  void releaseAll() {
    openClasses.keySet().forEach(guard -> guard.release(pool.leftovers()));
    openClasses.clear();
  }
}
