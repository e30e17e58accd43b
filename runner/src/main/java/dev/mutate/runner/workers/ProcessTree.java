package dev.mutate.runner.workers;

import java.util.List;
import java.util.concurrent.TimeUnit;

/** A process with all that it started. */
public final class ProcessTree {
  private static final int EXIT_PATIENCE_SECONDS = 2;

  private ProcessTree() {}

  /** Ends them, and waits until the process's files and ports are free. */
  public static void end(Process process) {
    List<ProcessHandle> descendants = process.descendants().toList();
    process.toHandle().destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
    process.onExit().completeOnTimeout(process, EXIT_PATIENCE_SECONDS, TimeUnit.SECONDS).join();
  }
}
