package dev.mutate.search.running;

import dev.mutate.agent.Disguise;
import dev.mutate.agent.Fence;
import java.lang.reflect.Field;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes this JVM pass for another machine on another day, for a moment. */
public final class Elsewhere {
  /** So many days hold each month and each day of the week, and every other hour. */
  public static final int DAYS = 12;

  /** Changes each field of a date, and outlasts most dates of expiry. */
  private static final Duration LATER =
      Duration.ofDays(37 * 365 + 170).plusMinutes(433).plusMillis(17_300);

  private static final Duration BETWEEN_DAYS = Duration.ofDays(29).plusHours(26);

  private Elsewhere() {}

  /**
   * With another clock, time zone, locale, user and JDK, and with the line separator of Windows.
   *
   * @param day from 0
   */
  public static <T> T run(int day, Supplier<T> work) {
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    Map<String, String> properties = new HashMap<>();
    otherProperties()
        .forEach((name, value) -> properties.put(name, System.setProperty(name, value)));
    Locale.setDefault(locale.getLanguage().equals("de") ? Locale.US : Locale.GERMANY);
    TimeZone.setDefault(TimeZone.getTimeZone(zone.getRawOffset() > 0 ? "GMT-09:30" : "GMT+12:45"));
    Disguise.set(LATER.plus(BETWEEN_DAYS.multipliedBy(day)).toMillis());
    setLineSeparator("\r\n");
    Fence.takeHit();
    try {
      return work.get();
    } finally {
      setLineSeparator("\n");
      Disguise.set(0);
      TimeZone.setDefault(zone);
      Locale.setDefault(locale);
      System.getProperties().putAll(properties);
      Fence.takeHit();
    }
  }

  private static Map<String, String> otherProperties() {
    Map<String, String> others = new HashMap<>();
    Stream.of(
            "user.home",
            "user.name",
            "user.dir",
            "java.home",
            "java.vendor",
            "java.vm.name",
            "os.arch",
            "os.version")
        .forEach(name -> others.put(name, "else" + System.getProperty(name).length()));
    Stream.of("java.version", "java.specification.version", "java.runtime.version")
        .forEach(name -> others.put(name, "101"));
    others.put("os.name", System.getProperty("os.name").startsWith("Win") ? "Linux" : "Windows 11");
    return others;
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
