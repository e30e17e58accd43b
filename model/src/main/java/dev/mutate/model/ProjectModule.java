package dev.mutate.model;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Code to mutate, with its tests and the JVM set-up that they expect. A run takes a list of these.
 * All paths are absolute.
 *
 * @param classes jars and folders to mutate
 * @param tests jars and folders of compiled tests
 * @param classPath all else that the tests need, with wildcards expanded
 * @param sources source folders and sources jars
 * @param testsComeFirst whether a test resource hides one of the classes' own, as in a Maven build
 */
public record ProjectModule(
    String name,
    List<Path> classes,
    List<Path> tests,
    List<Path> classPath,
    List<Path> sources,
    Path workdir,
    List<String> jvmArgs,
    boolean testsComeFirst) {
  public ProjectModule {
    classes = List.copyOf(classes);
    tests = List.copyOf(tests);
    classPath = List.copyOf(classPath);
    sources = List.copyOf(sources);
    jvmArgs = List.copyOf(jvmArgs);
  }

  /** The class path without the classes and the tests. */
  public List<Path> libraries() {
    List<Path> roots = roots();
    return classPath.stream().filter(entry -> !roots.contains(entry)).toList();
  }

  /** The classes and the tests, in the order in which they lead the test class path. */
  public List<Path> roots() {
    return (testsComeFirst ? Stream.of(tests, classes) : Stream.of(classes, tests))
        .flatMap(List::stream)
        .distinct()
        .toList();
  }
}
