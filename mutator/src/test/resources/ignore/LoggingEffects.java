import java.util.*;
import java.util.logging.*;

/** Code beside a logging call keeps its mutants if it does anything else. */
class LoggingEffects {
  static Logger log;
  static int shared;
  int count;

  native int fetch(int key);
  native long stamp(int key);

  void stores(int a, int[] ints, short[] shorts) {
    if (a > 1) {
      ints[0] = a;
      log.info("int"); // logging
    }
    if (a > 2) {
      shorts[0] = (short) a;
      log.info("short"); // logging
    }
    if (a > 3) {
      shared = a;
      log.info("static"); // logging
    }
    if (a > 4) {
      synchronized (this) {}
      log.info("lock"); // logging
    }
  }

  void fillsItsOwn(int a) {
    short[] shorts = new short[1]; // logging
    shorts[0] = (short) (a + 1); // logging
    List<Integer> list = new ArrayList<>();
    list.add(a * 2); // logging
    log.info(Arrays.hashCode(shorts) + " " + list); // logging
  }

  void fillsWhatOthersSee(int a, List<Integer> given) {
    given.add(a * 2);
    Deque<Integer> unknown = new ArrayDeque<>(a + 2);
    log.info(given + " " + unknown); // logging
  }

  void asksAndCommands(int a, String text, Map<Integer, Integer> map, Iterator<Integer> items) {
    int length = text.replace('a', 'b').length() + 1; // logging
    Integer found = map.get(a + 1); // logging
    Integer either = map.getOrDefault(a + 1, 0); // logging
    Integer made = map.computeIfAbsent(a + 1, key -> key);
    log.info(length + " " + found + either + made); // logging
  }

  void dropsAResult(int a, List<Integer> list) {
    list.get(a + 1);
    Math.round(a * 0.5);
    log.info("dropped"); // logging
  }

  long assignsALong(long a) {
    log.info("" + (a = a * 2) + (a - 1)); // logging; keeps math literal
    return a;
  }

  void checksForNull(int a, Object o) {
    if (a > 1) {
      Objects.requireNonNull(o);
      log.info("by hand"); // logging
    }
    if (a > 2) { // logging
      log.fine(o::toString); // logging
    }
  }

  int returnsAValue(int a) {
    if (a > 1) {
      log.info("leaving"); // logging
      return a;
    }
    return count;
  }

  void waits(Iterator<String> items) {
    while (items.hasNext()) {
      log.info("waiting"); // logging
    }
  }

  void runsElsewhere(Optional<String> name) {
    name.ifPresent(log::info); // logging
  }
}
