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
 * @param relations jars and folders of plugins, which hold relations or templates
 * @param classPath all else that the tests need, with wildcards expanded
 * @param sources source folders and sources jars
 * @param testsComeFirst whether a test resource hides one of the classes' own, as in a Maven build
 */
public record ProjectModule(
    String name,
    List<Path> classes,
    List<Path> tests,
    List<Path> relations,
    List<Path> classPath,
    List<Path> sources,
    Path workdir,
    List<String> jvmArgs,
    boolean testsComeFirst) {
  public ProjectModule {
    classes = List.copyOf(classes);
    tests = List.copyOf(tests);
    relations = List.copyOf(relations);
    classPath = List.copyOf(classPath);
    sources = List.copyOf(sources);
    jvmArgs = List.copyOf(jvmArgs);
  }

  /** With these plugins too. */
  public ProjectModule withRelations(List<Path> more) {
    List<Path> all = Stream.concat(relations.stream(), more.stream()).distinct().toList();
    return new ProjectModule(
        name, classes, tests, all, classPath, sources, workdir, jvmArgs, testsComeFirst);
  }

  /** With these arguments for the tests' JVM too. */
  public ProjectModule withJvmArgs(List<String> more) {
    List<String> all = Stream.concat(jvmArgs.stream(), more.stream()).toList();
    return new ProjectModule(
        name, classes, tests, relations, classPath, sources, workdir, all, testsComeFirst);
  }

  /** The tests and the plugins. */
  public List<Path> judges() {
    return Stream.concat(tests.stream(), relations.stream()).distinct().toList();
  }

  /** The class path without the classes, the tests and the plugins. */
  public List<Path> libraries() {
    List<Path> roots = roots();
    return classPath.stream().filter(entry -> !roots.contains(entry)).toList();
  }

  /**
   * The classes, the tests and the plugins, in the order in which they lead the test class path.
   */
  public List<Path> roots() {
    return (testsComeFirst
            ? Stream.of(tests, classes, relations)
            : Stream.of(classes, tests, relations))
        .flatMap(List::stream)
        .distinct()
        .toList();
  }
}
