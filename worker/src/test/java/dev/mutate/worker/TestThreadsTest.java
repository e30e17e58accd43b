package dev.mutate.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TestThreadsTest {
  private final CountDownLatch end = new CountDownLatch(1);

  @AfterEach
  void endThreads() {
    end.countDown();
  }

  /** Those of a test that waits for the end, with or without a limit. */
  private TestThreads ofTestIn(Thread.State state) throws Exception {
    CompletableFuture<TestThreads> threads = new CompletableFuture<>();
    Thread test =
        new Thread(
            new FutureTask<>(
                () -> {
                  threads.complete(new TestThreads());
                  if (state == Thread.State.WAITING) {
                    end.await();
                  }
                  return end.await(1, TimeUnit.MINUTES);
                }));
    test.start();
    threads.get();
    while (test.getState() != state) {
      Thread.onSpinWait();
    }
    return threads.get();
  }

  @Test
  void aWaitWithoutALimitIsBlockedUnlessAnotherThreadWorks() throws Exception {
    TestThreads threads = ofTestIn(Thread.State.WAITING);
    // The thread may still be on its way to sleep.
    assertThat(threads.areBlocked() || threads.areBlocked()).isTrue();

    AtomicBoolean isAtWork = new AtomicBoolean();
    new Thread(
            () -> {
              while (end.getCount() > 0) {
                isAtWork.set(true);
              }
            })
        .start();
    while (!isAtWork.get()) {
      Thread.onSpinWait();
    }
    assertThat(threads.areBlocked()).isFalse();
  }

  @Test
  void aWaitWithALimitIsNot() throws Exception {
    assertThat(ofTestIn(Thread.State.TIMED_WAITING).areBlocked()).isFalse();
  }

  /** Waits for other threads of this JVM to come to rest. */
  private static boolean getsStuck(TestThreads threads) throws InterruptedException {
    for (int look = 0; look < 20; look++) {
      if (threads.stuckFor().toMillis() > 10) {
        return true;
      }
      Thread.sleep(10);
    }
    return false;
  }

  @Test
  void anIdlePoolCannotWakeAStuckTestButAScheduledTaskCan() throws Exception {
    TestThreads threads = ofTestIn(Thread.State.WAITING);
    ExecutorService cached = Executors.newCachedThreadPool();
    ExecutorService stealing = Executors.newWorkStealingPool();
    ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    try {
      cached.submit(() -> {}).get();
      stealing.submit(() -> {}).get();
      assertThat(getsStuck(threads)).isTrue();

      assertThat(timer.schedule(end::countDown, 1, TimeUnit.MINUTES).isDone()).isFalse();
      assertThat(getsStuck(threads)).isFalse();
    } finally {
      List.of(cached, stealing, timer).forEach(ExecutorService::shutdownNow);
    }
  }
}
