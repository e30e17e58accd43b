package dev.mutate.metamorphic;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The inputs and outputs of one try, each as it was at the time. */
final class Transcript {
  private final List<String> lines = new ArrayList<>();
  private String source = "";

  void start(@Nullable Object input) {
    source = Text.of(input);
    lines.add("input: " + source);
  }

  void call(@Nullable Object input) {
    String text = Text.of(input);
    if (lines.size() > 1 || !text.equals(source)) {
      lines.add("follow-up: " + text);
    }
  }

  void add(String label, Outcome<?> outcome) {
    lines.add(
        label
            + ": "
            + (outcome.threw() ? "threw " + Text.of(outcome.thrown()) : Text.of(outcome.value())));
  }

  boolean endsWith(Throwable thrown) {
    return !lines.isEmpty() && lines.get(lines.size() - 1).endsWith(Text.of(thrown));
  }

  List<String> lines() {
    return lines;
  }
}
