package dev.mutate.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** On Ctrl-C or SIGTERM, interrupts the command and gives it a moment to write what it knows. */
final class Interruption {
  private static final long PATIENCE_MILLIS = 1800;

  private final CountDownLatch done = new CountDownLatch(1);

  Interruption(Thread command) {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(command)));
  }

  private void stop(Thread command) {
    if (done.getCount() == 0) {
      return;
    }
    command.interrupt();
    try {
      if (!done.await(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) {
        System.err.println("mutate: interrupted before a result could be written.");
      }
    } catch (InterruptedException expected) {
      // The JVM ends either way.
    }
    Runtime.getRuntime().halt(ExitCode.INTERRUPTED);
  }

  void exit(int code) {
    done.countDown();
    System.exit(code);
  }
}
