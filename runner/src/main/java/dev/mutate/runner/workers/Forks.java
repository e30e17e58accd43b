package dev.mutate.runner.workers;

import dev.mutate.protocol.Request;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Divides the test classes among JVMs, for a build that starts a new one after so many. */
public final class Forks {
  /** All tests share a JVM. */
  public static final Forks ONE = new Forks(List.of(), 0);

  /** The second segment of a unique id, which every engine gives to the outermost class. */
  private static final Pattern CLASS_IN_ID = Pattern.compile("\\[[^/]*/\\[[^:]*:([^\\]]*)]");

  private final Map<String, Integer> forks = new HashMap<>();
  private final boolean areSeveral;

  /**
   * Keeps the classes in their order, and a nested one with the class around it.
   *
   * @param classesPerJvm 0 for all
   */
  public Forks(List<String> testClasses, int classesPerJvm) {
    if (classesPerJvm > 0) {
      testClasses.forEach(name -> forks.putIfAbsent(outermost(name), forks.size() / classesPerJvm));
    }
    areSeveral = forks.containsValue(1);
  }

  public boolean areSeveral() {
    return areSeveral;
  }

  /** The number of the JVM in which a class, or a test with this unique id, runs. */
  public int of(String classOrId) {
    return areSeveral ? forks.getOrDefault(outermost(classOrId), 0) : 0;
  }

  private static String outermost(String classOrId) {
    Matcher id = CLASS_IN_ID.matcher(classOrId);
    return (id.lookingAt() ? id.group(1) : classOrId).split("\\$", 2)[0];
  }

  /** The part of the tests for each JVM that has one, by its number. There is at least one. */
  NavigableMap<Integer, Request.Selection> split(Request.Selection tests) {
    Map<Integer, List<String>> classes = byFork(tests.classes());
    Map<Integer, List<String>> ids = byFork(tests.ids());
    Map<Integer, List<String>> leftOut = byFork(tests.leftOut());
    NavigableMap<Integer, Request.Selection> parts = new TreeMap<>();
    Stream.concat(classes.keySet().stream(), ids.keySet().stream())
        .forEach(
            fork ->
                parts.put(
                    fork,
                    new Request.Selection(
                        classes.getOrDefault(fork, List.of()),
                        ids.getOrDefault(fork, List.of()),
                        leftOut.getOrDefault(fork, List.of()))));
    return parts.isEmpty() ? new TreeMap<>(Map.of(0, tests)) : parts;
  }

  private Map<Integer, List<String>> byFork(List<String> classesOrIds) {
    return classesOrIds.stream().collect(Collectors.groupingBy(this::of));
  }
}
