package dev.mutate.project.builds;

import dev.mutate.model.Progress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Keeps what a user would see. */
record Shown(List<String> lines) implements Progress {
  Shown() {
    this(new ArrayList<>());
  }

  @Override
  public void phase(String name, int steps) {
    lines.add(name);
  }

  @Override
  public void advance(int steps) {}

  @Override
  public void advance(int steps, Duration left) {}

  @Override
  public void note(String message) {
    lines.add(message);
  }

  @Override
  public void close() {}
}
