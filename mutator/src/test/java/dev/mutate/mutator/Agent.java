package dev.mutate.mutator;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;

/**
 * A copy of the agent for the classes that tests weave. When Mutate runs on this module, the
 * agent's usual classes hold that run's switches, which no test may reset.
 */
final class Agent {
  private static final String PACKAGE = "dev.mutate.agent.";
  private static final String SIZE = "mutate.probes";

  static final ClassLoader LOADER =
      new ClassLoader(Agent.class.getClassLoader()) {
        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve)
            throws ClassNotFoundException {
          if (!name.startsWith(PACKAGE)) {
            return super.loadClass(name, resolve);
          }
          Class<?> known = findLoadedClass(name);
          return known != null ? known : copy(name);
        }

        private Class<?> copy(String name) throws ClassNotFoundException {
          try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
            byte[] bytes = in.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
          } catch (IOException unreadable) {
            throw new ClassNotFoundException(name, unreadable);
          }
        }
      };

  static {
    // The copy reads this once.
    Properties properties = System.getProperties();
    Object usual = properties.put(SIZE, "100000");
    call("Switchboard", "clear");
    properties.compute(SIZE, (key, ours) -> usual);
  }

  private Agent() {}

  /** Turns all probes off, forgets their hits, and lifts any limit on steps. */
  static void reset() {
    call("Switchboard", "clear");
    takeHits();
    call("Steps", "forgive");
    grantSteps(Long.MAX_VALUE);
  }

  static void turnOn(int mutant) {
    call("Switchboard", "set", new int[] {mutant}, false);
  }

  static void watchAll() {
    call("Switchboard", "set", new int[0], true);
  }

  /** Pairs of a slot and its count. A slot is twice the probe, plus one for infection. */
  static int[] takeHits() {
    return (int[]) call("Switchboard", "takeHits");
  }

  /** For each stretch since the last call, the probe of the initializer that ran, or -1. */
  static List<Integer> takeInitializers() {
    List<Integer> probes = new ArrayList<>();
    try {
      for (Object segment : (List<?>) call("Segments", "take")) {
        probes.add((int) segment.getClass().getMethod("initializer").invoke(segment));
      }
    } catch (ReflectiveOperationException failure) {
      throw new AssertionError(failure);
    }
    return probes;
  }

  static void grantSteps(long budget) {
    call("Steps", "grant", budget, 0L);
  }

  static boolean overran() {
    return (boolean) call("Steps", "overran");
  }

  private static Object call(String type, String name, Object... arguments) {
    try {
      Method method =
          Stream.of(LOADER.loadClass(PACKAGE + type).getDeclaredMethods())
              .filter(each -> each.getName().equals(name))
              .findFirst()
              .orElseThrow();
      return method.invoke(null, arguments);
    } catch (ReflectiveOperationException failure) {
      throw new AssertionError(failure);
    }
  }
}
