package dev.mutate.report;

import dev.mutate.model.Progress;
import java.io.PrintStream;
import java.time.Duration;
import java.util.function.LongSupplier;

/** Progress for a log: a line for each phase, and one every few seconds while it advances. */
final class LineProgress implements Progress {
  private static final long PAUSE_NANOS = Duration.ofSeconds(5).toNanos();

  private final PrintStream err;
  private final LongSupplier nanoClock;
  private String name = "";
  private long total;
  private long done;
  private long started;
  private long lastLine;

  LineProgress(PrintStream err, LongSupplier nanoClock) {
    this.err = err;
    this.nanoClock = nanoClock;
  }

  @Override
  public synchronized void phase(String name, int steps) {
    this.name = TerminalText.printable(name);
    total = steps;
    done = 0;
    started = nanoClock.getAsLong();
    lastLine = started;
    err.println(this.name + (steps > 0 ? " (" + steps + ")" : ""));
  }

  @Override
  public synchronized void advance(int steps) {
    Duration used = Duration.ofNanos(nanoClock.getAsLong() - started);
    Pace.left(used, done + steps, total).ifPresent(left -> advance(steps, left));
  }

  @Override
  public synchronized void advance(int steps, Duration left) {
    done += steps;
    long now = nanoClock.getAsLong();
    if (name.isEmpty() || now - lastLine < PAUSE_NANOS) {
      return;
    }
    lastLine = now;
    if (done < total) {
      err.println(name + ": " + done + "/" + total + ", about " + time(left) + " left");
    } else {
      err.println(name + ": " + done + (done == total ? "/" + total : ""));
    }
  }

  private static String time(Duration left) {
    long seconds = Math.round(left.toMillis() / 1e3);
    if (seconds < 120) {
      return Math.max(1, seconds) + " s";
    }
    long minutes = Math.round(seconds / 60.0);
    return minutes < 120 ? minutes + " min" : minutes / 60 + " h " + minutes % 60 + " min";
  }

  @Override
  public synchronized void note(String message) {
    message.lines().map(TerminalText::printable).forEach(err::println);
  }

  @Override
  public synchronized void close() {
    name = "";
    err.flush();
  }
}
