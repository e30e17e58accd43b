package dev.mutate.survivors.diff;

import java.util.Arrays;
import java.util.stream.BaseStream;
import org.jspecify.annotations.Nullable;

/** What a fixture's method has done so far. Public, since fixtures have their own class loaders. */
public final class Trace {
  private static final int MOST_JUMPS = 1000;
  private static final StringBuilder EVENTS = new StringBuilder();
  private static int jumps;

  private Trace() {}

  public static void log(@Nullable Object value) {
    EVENTS.append(text(value)).append(' ');
  }

  public static int note(int value) {
    log(value);
    return value;
  }

  public static <T extends @Nullable Object> T pass(T value) {
    log(value);
    return value;
  }

  /** Called before each jump, so that a mutant cannot loop for ever. */
  public static void jump() {
    if (++jumps > MOST_JUMPS) {
      throw new IllegalStateException("endless");
    }
  }

  static String take() {
    String events = jumps > MOST_JUMPS ? "endless" : EVENTS.toString();
    EVENTS.setLength(0);
    jumps = 0;
    return events;
  }

  /** With the type of a box, which shows an overload or a conversion that has changed. */
  private static String text(@Nullable Object value) {
    if (value instanceof Number || value instanceof Character) {
      return value.getClass().getSimpleName() + ":" + value;
    }
    if (value instanceof BaseStream<?, ?> stream) {
      return "stream:" + stream.iterator().hasNext();
    }
    String text = Arrays.deepToString(new Object[] {value});
    // The default toString() differs from one run to the next.
    return text.contains("@") ? "object" : text;
  }
}
