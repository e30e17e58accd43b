import java.util.*;
import java.util.function.*;
import java.util.logging.*;

class Logging {
  private static final Logger LOG = Logger.getLogger("shop"); // logging
  private int count;
  private volatile boolean done;

  void work() {}

  native int fetch(int key);

  void call(int a, long b) {
    LOG.info("plain"); // logging
    LOG.log(Level.FINE, "{0} {1}", new Object[] {a + 1, -b}); // logging
    LOG.warning(a > 0 && b < 2 ? "x" + a * 2 : "y" + fetch(a - 1)); // logging
    LOG.log(Level.FINE, "here", new IllegalStateException("at " + (a + 1))); // logging
    System.out.println(a + 1);
    System.err.printf("%d", a + 1);
    LOG.setLevel(Level.OFF);
  }

  int sideEffects(int a, int b, List<Integer> list) {
    LOG.info("" + a++); // logging; keeps increment
    LOG.info("" + (b = a * b) + (a - b)); // logging; keeps math
    LOG.info("" + count++); // logging; keeps math remove-assignment
    LOG.info("" + list.remove(a + b)); // logging; keeps math
    return a + b;
  }

  int locals(int a, int b) {
    int onlyLogged = a - b; // logging
    int alsoReturned = a * b;
    int fetched = fetch(a + b);
    LOG.info(onlyLogged + " " + alsoReturned + fetched); // logging
    return alsoReturned;
  }

  void suppliers(int a, List<Integer> list) {
    LOG.fine(() -> "" + (a + 1)); // logging
    LOG.fine(() -> "" + list.stream().filter(x -> x > a).count()); // logging
    LOG.fine(() -> { // logging
      count = a * a;
      return "done"; // logging
    });
    LOG.fine(new Supplier<String>() { // logging
      public String get() {
        return "" + (a + 1); // logging
      }
    });
    LOG.fine(this::describe); // logging
  }

  String describe() {
    return "" + (count + 1);
  }

  Supplier<String> sharedSupplier(int a) {
    Supplier<String> text = () -> "" + (a + 1);
    LOG.fine(text); // logging
    return text;
  }

  void guards(int a, int b) {
    if (LOG.isLoggable(Level.FINE)) { // logging
      int fetched = fetch(a + 1); // logging
      LOG.fine("" + fetched); // logging
    }
    if (LOG.isLoggable(Level.FINE) && a > b) { // logging
      LOG.fine("more"); // logging
    }
    if (LOG.isLoggable(Level.FINE)) { // logging
      count = a + b;
      work();
      LOG.fine("counted"); // logging
    }
    if (LOG.isLoggable(Level.FINE) && a > b) { // logging; keeps connector boundary negate
      work();
    }
    boolean fine = LOG.isLoggable(Level.FINE);
    if (fine) { // logging
      work();
    }
  }

  void earlyReturn(int a) {
    if (!LOG.isLoggable(Level.FINE)) { // logging
      return;
    }
    int fetched = fetch(a + 1); // logging
    LOG.fine("" + fetched); // logging
  }

  void onlyLogging(int a, int b, Set<Integer> seen) {
    if (a > b || seen.isEmpty()) { // logging
      LOG.info("one"); // logging
    } else if (a % 100 == 0) { // logging
      LOG.info("other"); // logging
    }
    switch (a) { // logging
      case 1: LOG.info("one"); break; // logging
      default: LOG.info("many"); // logging
    }
    if (a > b) {
      LOG.info("then"); // logging
    } else {
      work();
    }
    if (a > b && seen.add(a + b)) { // logging; keeps connector boundary negate math
      LOG.info("new"); // logging
    }
    if (a < b) {
      LOG.info("leaving"); // logging
      return;
    }
    work();
  }

  void failing(int a, int b) {
    if (a < b) {
      LOG.severe("bad"); // logging
      throw new IllegalArgumentException();
    }
  }

  void loops(int[] values, List<String> names) {
    if (values.length > 3) { // logging
      StringBuilder text = new StringBuilder();
      for (int i = 0; i < values.length; i++) { // logging
        text.append(values[i] * 2).append(','); // logging
      }
      for (String name : names) {
        text.append(name); // logging
      }
      LOG.info(text.toString()); // logging
    }
    while (!done) {
      LOG.info("waiting"); // logging
    }
    for (int value : values) {
      work();
      if (value < 0) { // logging
        LOG.info("negative"); // logging
      }
    }
  }

  String builders(StringBuilder given, int a, int b) {
    StringBuilder returned = new StringBuilder();
    returned.append(a + b);
    StringBuilder either = a > b ? given : new StringBuilder();
    either.append(a - b);
    LOG.info(returned + " " + either); // logging
    return returned.toString();
  }

  void relays(List<String> names) {
    names.forEach(LOG::info); // logging
    names.forEach(name -> LOG.info(name + name.length() * 2)); // logging
    names.forEach(name -> work());
    names.stream().peek(name -> work()).forEach(LOG::info);
  }

  void handlers(int a) {
    try {
      work();
    } catch (RuntimeException failure) {
      LOG.log(Level.WARNING, "failed " + (a + 1), failure); // logging
    } finally {
      LOG.info("over " + (a - 1)); // logging
    }
  }

  class Inner {
    void touch(int a) {
      if (count > a) { // logging
        LOG.info("" + (count + a)); // logging
      }
    }
  }
}
