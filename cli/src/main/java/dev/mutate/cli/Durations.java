package dev.mutate.cli;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.TypeConversionException;

/** Reads a duration as people type it. */
final class Durations {
  private static final Pattern PART =
      Pattern.compile("\\s*(\\d{1,6}(?:\\.\\d+)?)\\s*(ms|s|min|m|h)\\s*", Pattern.CASE_INSENSITIVE);
  private static final Map<String, Long> MILLIS =
      Map.of("ms", 1L, "s", 1_000L, "m", 60_000L, "min", 60_000L, "h", 3_600_000L);

  /** Budgets are added up in nanoseconds, which must not overflow. */
  private static final Duration LONGEST = Duration.ofDays(365);

  private Durations() {}

  /** Such as {@code 500ms}, {@code 1.5s} or {@code 1h30m}. A bare number could be any of them. */
  static Duration parse(String text) {
    Matcher part = PART.matcher(text);
    double millis = 0;
    int at = 0;
    do {
      if (!part.region(at, text.length()).lookingAt()) {
        throw new TypeConversionException(
            "'"
                + text
                + "' is no duration. Give a number with its unit, such as 500ms, 10s, 5m or 1h30m.");
      }
      millis +=
          Double.parseDouble(part.group(1))
              * requireNonNull(MILLIS.get(part.group(2).toLowerCase(Locale.ROOT)));
      at = part.end();
    } while (at < text.length());
    if (millis > LONGEST.toMillis()) {
      throw new TypeConversionException("'" + text + "' is more than a year. Give a shorter time.");
    }
    return Duration.ofMillis(Math.round(millis));
  }
}
