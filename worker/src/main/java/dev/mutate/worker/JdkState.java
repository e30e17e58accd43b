package dev.mutate.worker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TimeZone;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The state that tests commonly change in the JDK itself, where no new class loader resets it. */
final class JdkState {
  private static final long THREAD_PATIENCE_MILLIS = 100;
  private static final Pattern DIGITS = Pattern.compile("\\d+");

  private static final List<Setting<?>> SETTINGS =
      List.of(
          new Setting<>("locale", Locale::getDefault, Locale::setDefault),
          new Setting<>(
              "format locale",
              () -> Locale.getDefault(Locale.Category.FORMAT),
              locale -> Locale.setDefault(Locale.Category.FORMAT, locale)),
          new Setting<>(
              "display locale",
              () -> Locale.getDefault(Locale.Category.DISPLAY),
              locale -> Locale.setDefault(Locale.Category.DISPLAY, locale)),
          new Setting<>("time zone", TimeZone::getDefault, TimeZone::setDefault),
          new Setting<>("standard input", () -> System.in, System::setIn),
          new Setting<>("standard output", () -> System.out, System::setOut),
          new Setting<>("standard error", () -> System.err, System::setErr),
          new Setting<>(
              "exception handler",
              Thread::getDefaultUncaughtExceptionHandler,
              Thread::setDefaultUncaughtExceptionHandler));

  private record Setting<T>(String name, Supplier<T> getter, Consumer<T> setter) {
    Value<T> read() {
      return new Value<>(this, getter.get());
    }
  }

  private record Value<T>(Setting<T> setting, @Nullable T value) {
    void restore() {
      setting.setter().accept(value);
    }

    String describe() {
      if (value instanceof TimeZone zone) {
        return setting.name() + " " + zone.getID();
      }
      return setting.name()
          + " "
          + (value == null || value instanceof Locale ? value : value.getClass().getName());
    }
  }

  // First, since reading the time zone may set a property.
  private final List<Value<?>> values = new ArrayList<>();
  private final Map<Object, Object> properties;
  private final List<Thread> threads;

  private JdkState() {
    SETTINGS.forEach(setting -> values.add(setting.read()));
    properties = new HashMap<>(System.getProperties());
    ThreadGroup group = Thread.currentThread().getThreadGroup();
    Thread[] live = new Thread[2 * group.activeCount() + 8];
    threads = Arrays.asList(live).subList(0, group.enumerate(live));
  }

  static JdkState now() {
    return new JdkState();
  }

  List<String> changesSince(JdkState before) {
    List<String> changes = new ArrayList<>(undoingOfChangesSince(before).keySet());
    threads.stream()
        .filter(thread -> !before.threads.contains(thread))
        .map(JdkState::describe)
        .forEach(changes::add);
    return changes;
  }

  /**
   * Undoes what has changed since this state, other than what unmutated tests change too.
   *
   * @return false if a new thread is still at work, which cannot be undone
   */
  boolean restore(List<String> usualChanges) {
    JdkState after = now();
    after
        .undoingOfChangesSince(this)
        .forEach(
            (change, undo) -> {
              if (!usualChanges.contains(change)) {
                undo.run();
              }
            });
    return after.threads.stream()
        .allMatch(
            thread ->
                threads.contains(thread)
                    || usualChanges.contains(describe(thread))
                    || comesToRest(thread));
  }

  private Map<String, Runnable> undoingOfChangesSince(JdkState before) {
    Map<String, Runnable> undoing = new LinkedHashMap<>();
    for (int i = 0; i < values.size(); i++) {
      if (!Objects.equals(values.get(i).value(), before.values.get(i).value())) {
        undoing.put(values.get(i).describe(), before.values.get(i)::restore);
      }
    }
    if (!properties.equals(before.properties)) {
      Set<Object> keys = new HashSet<>(properties.keySet());
      keys.addAll(before.properties.keySet());
      for (Object key : keys) {
        Object old = before.properties.get(key);
        if (!Objects.equals(old, properties.get(key))) {
          undoing.put(
              // The value may be a path or a secret, and this text is stored.
              "property " + key + "=" + withoutNumbers(properties.get(key) + "").hashCode(),
              () -> System.getProperties().compute(key, (same, current) -> old));
        }
      }
    }
    return undoing;
  }

  private static String describe(Thread thread) {
    return "thread " + withoutNumbers(thread.getName());
  }

  /** Ports, pools and temp folders are numbered anew in each worker. */
  private static String withoutNumbers(String text) {
    return DIGITS.matcher(text).replaceAll("#");
  }

  /** A thread that waits without a time limit, as in an idle pool, does nothing by itself. */
  private static boolean comesToRest(Thread thread) {
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(THREAD_PATIENCE_MILLIS);
    while (thread.isAlive() && thread.getState() != Thread.State.WAITING) {
      if (System.nanoTime() > deadline) {
        return false;
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
    }
    return true;
  }
}
