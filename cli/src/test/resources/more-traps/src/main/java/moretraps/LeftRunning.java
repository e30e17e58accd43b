package moretraps;

import java.util.concurrent.locks.LockSupport;

/** A survivor leaves a thread running that keeps changing a field, which would fail later tests. */
final class LeftRunning {
    static volatile boolean isBusy;

    static int poll(int rounds) throws InterruptedException {
        Thread worker = new Thread(() -> {
            while (!Thread.currentThread().isInterrupted()) {
                isBusy = true;
                LockSupport.parkNanos(1_000_000);
            }
        });
        worker.setDaemon(true);
        worker.start();
        stop(worker); // expect: remove-call=survived
        isBusy = false;
        return rounds + 1; // expect: math=survived
    }

    private static void stop(Thread worker) throws InterruptedException {
        worker.interrupt();
        worker.join();
    }
}
