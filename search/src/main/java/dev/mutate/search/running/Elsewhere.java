package dev.mutate.search.running;

import dev.mutate.agent.ShiftedClock;
import java.lang.reflect.Field;
import java.time.Duration;
import java.util.Locale;
import java.util.TimeZone;
import java.util.function.Supplier;

/** Makes this JVM pass for another machine on another day, for a moment. */
public final class Elsewhere {
  /** Changes each field of a date, and outlasts most dates of expiry. */
  private static final Duration LATER =
      Duration.ofDays(37 * 365 + 170).plusMinutes(433).plusMillis(17_300);

  private Elsewhere() {}

  /** With another clock, time zone and locale, and with the line separator of Windows. */
  public static <T> T run(Supplier<T> work) {
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    Locale.setDefault(locale.getLanguage().equals("de") ? Locale.US : Locale.GERMANY);
    TimeZone.setDefault(TimeZone.getTimeZone(zone.getRawOffset() > 0 ? "GMT-09:30" : "GMT+12:45"));
    ShiftedClock.set(LATER.toMillis());
    setLineSeparator("\r\n");
    try {
      return work.get();
    } finally {
      setLineSeparator("\n");
      ShiftedClock.set(0);
      TimeZone.setDefault(zone);
      Locale.setDefault(locale);
    }
  }

  /** The JDK reads the property once, and has no way to change what it read. */
  private static void setLineSeparator(String separator) {
    System.setProperty("line.separator", separator);
    try {
      Field field = System.class.getDeclaredField("lineSeparator");
      field.setAccessible(true);
      field.set(null, separator);
    } catch (ReflectiveOperationException expected) {
      // A JDK that keeps it elsewhere shows the other differences all the same.
    }
  }
}
