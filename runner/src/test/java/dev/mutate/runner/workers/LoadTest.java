package dev.mutate.runner.workers;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LoadTest {
  @Test
  void aCrowdedMachineEarnsOvertime() throws InterruptedException {
    AtomicBoolean isOver = new AtomicBoolean();
    CountDownLatch running = new CountDownLatch(12 * Runtime.getRuntime().availableProcessors());
    Runnable hog =
        () -> {
          running.countDown();
          while (!isOver.get()) {
            Thread.onSpinWait();
          }
        };
    try {
      for (long left = running.getCount(); left > 0; left--) {
        new Thread(hog).start();
      }
      running.await();

      // The scheduler may take a moment to spread the threads over the cores.
      Stream<Duration> samples =
          Stream.generate(() -> Load.overtime(Duration.ofSeconds(10))).limit(5);
      assertThat(samples).anyMatch(overtime -> overtime.toSeconds() >= 10);
    } finally {
      isOver.set(true);
    }
  }
}
