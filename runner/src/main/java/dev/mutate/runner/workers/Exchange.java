package dev.mutate.runner.workers;

import dev.mutate.protocol.Event;
import dev.mutate.protocol.Request;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Locale;

/** Follows one run in one worker to its outcome, and ends the worker if it is no longer fit. */
final class Exchange {
  /** How long a test has to unwind after its steps ran out. */
  private static final Duration AFTER_OVERRUN = Duration.ofSeconds(2);

  private static final Duration ACCOUNT_PATIENCE = Duration.ofMillis(500);

  private final Worker worker;
  private final Order order;
  private final Pool pool;
  private final Turns turns;
  private Event.Entered current = new Event.Entered("", "");
  private boolean isNew = true;
  private Outcome outcome = Outcome.PASSED;

  Exchange(Worker worker, Order order, Pool pool) {
    this.worker = worker;
    this.order = order;
    this.pool = pool;
    turns = new Turns(pool);
  }

  Outcome follow() throws InterruptedException {
    boolean isFit = false;
    try {
      worker.send(order.run());
      isFit = listen();
    } catch (SocketTimeoutException late) {
      settle(
          askIfBlocked() ? Outcome.Kind.BLOCKED : Outcome.Kind.HUNG,
          String.format(Locale.ROOT, "no end after %.1f s", patience().toMillis() / 1000.0));
    } catch (IOException closed) {
      settle(Outcome.Kind.DIED, worker.describeDeath());
    } finally {
      if (!isFit || turns.hasLeak()) {
        worker.close();
      }
      turns.releaseAll();
    }
    pool.requireOpen();
    return outcome;
  }

  private boolean listen() throws IOException, InterruptedException {
    // A guarded class is left to finish, so that its tear-down removes its files.
    while (outcome.passed() || !order.endsAtFailure() || turns.isInGuardedClass()) {
      Event event = worker.receive(patience());
      order.observer().accept(event);
      if (event instanceof Event.Finished finished) {
        return finished.isFit();
      }
      if (event instanceof Event.Stuck) {
        settle(Outcome.Kind.BLOCKED, "no end, since all threads wait for each other");
        return false;
      }
      handle(event);
    }
    return false;
  }

  /** The observer gets the answer too: a verdict depends on what the test has used so far. */
  private boolean askIfBlocked() {
    try {
      worker.send(new Request.Account());
      while (true) {
        Event answer = worker.receive(ACCOUNT_PATIENCE);
        order.observer().accept(answer);
        if (!(answer instanceof Event.Measured)) {
          return answer instanceof Event.SoFar account && account.isBlocked();
        }
      }
    } catch (IOException silent) {
      return false;
    }
  }

  private void handle(Event event) throws IOException, InterruptedException {
    if (event instanceof Event.Entered entered) {
      current = entered;
      isNew = worker.isNewTo(entered.id());
    } else if (event instanceof Event.Failed failed && outcome.passed()) {
      outcome = new Outcome(Outcome.Kind.FAILED, failed.id(), failed.name(), failed.message());
    } else if (event instanceof Event.Overran) {
      settle(
          Outcome.Kind.OVERRAN,
          "no end after far more calls and turns of loops than without the mutant");
    } else if (event instanceof Event.Waiting waiting) {
      turns.enter(waiting.className());
      worker.send(new Request.Proceed());
    } else if (event instanceof Event.Released released) {
      turns.leave(released.className());
    }
  }

  private Duration patience() {
    return outcome.kind() == Outcome.Kind.OVERRAN
        ? AFTER_OVERRUN
        : order.patience().with(current.id(), isNew);
  }

  private void settle(Outcome.Kind kind, String message) {
    if (outcome.passed()) {
      outcome = new Outcome(kind, current.id(), current.name(), message);
    }
  }
}
