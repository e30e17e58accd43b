package dev.mutate.report;

import dev.mutate.model.Progress;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Optional;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarStyle;
import me.tongfei.progressbar.ProgressState;
import org.jspecify.annotations.Nullable;

/** Progress on a terminal: a bar for each phase of known length, else its name. */
final class BarProgress implements Progress {
  private final BarLine line;
  private @Nullable ProgressBar bar;

  /** The library's thread reads this. */
  private volatile @Nullable Duration left;

  BarProgress(PrintStream err) {
    line = new BarLine(err);
  }

  @Override
  public synchronized void phase(String name, int steps) {
    close();
    if (steps <= 0) {
      note(name);
      return;
    }
    left = null;
    bar =
        new ProgressBarBuilder()
            .setTaskName(TerminalText.printable(name))
            .setInitialMax(steps)
            .setStyle(ProgressBarStyle.ASCII)
            .setUpdateIntervalMillis(250)
            .continuousUpdate()
            .setEtaFunction(this::timeLeft)
            .setConsumer(line)
            .build()
            // The bar ends in "(elapsed / left)", which would otherwise read as a fraction.
            .setExtraMessage("used / left");
  }

  @Override
  public synchronized void advance(int steps) {
    if (bar != null) {
      bar.stepBy(steps);
    }
  }

  @Override
  public synchronized void advance(int steps, Duration left) {
    this.left = left;
    advance(steps);
  }

  private Optional<Duration> timeLeft(ProgressState state) {
    return Optional.ofNullable(left)
        .or(() -> Pace.left(state.getTotalElapsed(), state.getCurrent(), state.getMax()));
  }

  @Override
  public void note(String message) {
    line.printAbove(message);
  }

  @Override
  public synchronized void close() {
    if (bar != null) {
      // An interrupted thread would not wait for the last frame, and would lose its flag.
      boolean interrupted = Thread.interrupted();
      bar.close();
      bar = null;
      // The library leaves the line open when a bar is closed before its first frame.
      line.close();
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /**
   * The line that the library's thread draws on. The library's own cannot print above the bar, and
   * opens the terminal through JLine, which is slow and takes over signals.
   */
  private static final class BarLine implements ProgressBarConsumer {
    private static final int WIDTH = 79;

    private final PrintStream err;
    private String frame = "";

    BarLine(PrintStream err) {
      this.err = err;
    }

    @Override
    public int getMaxRenderedLength() {
      return WIDTH;
    }

    @Override
    public synchronized void accept(String next) {
      frame = next;
      err.print("\r" + frame);
      err.flush();
    }

    synchronized void printAbove(String message) {
      if (!frame.isEmpty()) {
        err.print("\r" + " ".repeat(WIDTH) + "\r");
      }
      message.lines().map(TerminalText::printable).forEach(err::println);
      err.print(frame);
      err.flush();
    }

    @Override
    public synchronized void close() {
      if (!frame.isEmpty()) {
        err.println();
        frame = "";
      }
    }
  }
}
