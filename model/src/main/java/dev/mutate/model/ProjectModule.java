package dev.mutate.model;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Code to mutate, with one suite of tests and the JVM set-up that they expect. A run takes a list
 * of these. A module's second suite is one with no classes of its own. All paths are absolute.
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
    boolean testsComeFirst,
    Siblings siblings,
    TestTask task) {
  public ProjectModule {
    classes = List.copyOf(classes);
    tests = List.copyOf(tests);
    relations = List.copyOf(relations);
    classPath = List.copyOf(classPath);
    sources = List.copyOf(sources);
    jvmArgs = List.copyOf(jvmArgs);
  }

  /** A module that belongs to no build. */
  public ProjectModule(
      String name,
      List<Path> classes,
      List<Path> tests,
      List<Path> relations,
      List<Path> classPath,
      List<Path> sources,
      Path workdir,
      List<String> jvmArgs,
      boolean testsComeFirst) {
    this(
        name,
        classes,
        tests,
        relations,
        classPath,
        sources,
        workdir,
        jvmArgs,
        testsComeFirst,
        Siblings.NONE,
        TestTask.PLAIN);
  }

  /**
   * The folders on the class path that the same build made.
   *
   * @param classes other modules' classes, whose mutants these tests can kill too
   * @param fixtures code for tests that holds none to run here
   */
  public record Siblings(List<Path> classes, List<Path> fixtures) {
    public static final Siblings NONE = new Siblings(List.of(), List.of());

    public Siblings {
      classes = List.copyOf(classes);
      fixtures = List.copyOf(fixtures);
    }
  }

  /** With these plugins too. */
  public ProjectModule withRelations(List<Path> more) {
    return new ProjectModule(
        name,
        classes,
        tests,
        both(relations, more),
        classPath,
        sources,
        workdir,
        jvmArgs,
        testsComeFirst,
        siblings,
        task);
  }

  /** With these arguments for the tests' JVM too. */
  public ProjectModule withJvmArgs(List<String> more) {
    List<String> all = Stream.concat(jvmArgs.stream(), more.stream()).toList();
    return new ProjectModule(
        name,
        classes,
        tests,
        relations,
        classPath,
        sources,
        workdir,
        all,
        testsComeFirst,
        siblings,
        task);
  }

  /** With these tests in place of its own, and no plugins. */
  public ProjectModule withSuite(List<Path> others, TestTask itsTask) {
    return new ProjectModule(
        name,
        classes,
        others,
        List.of(),
        classPath,
        sources,
        workdir,
        jvmArgs,
        testsComeFirst,
        siblings,
        itsTask);
  }

  /** With these libraries and sources too, and in this working directory. */
  public ProjectModule withPaths(List<Path> libraries, List<Path> moreSources, Path folder) {
    return new ProjectModule(
        name,
        classes,
        tests,
        relations,
        both(classPath, libraries),
        both(sources, moreSources),
        folder,
        jvmArgs,
        testsComeFirst,
        siblings,
        task);
  }

  /** The tests, the plugins and the fixtures. */
  public List<Path> judges() {
    return both(both(tests, relations), siblings.fixtures());
  }

  /** The classes, the tests and the plugins, in the order in which they lead the class path. */
  public List<Path> leaders() {
    return both(testsComeFirst ? both(tests, classes) : both(classes, tests), relations);
  }

  /** What follows those on the class path. */
  public List<Path> dependencies() {
    return classPathWithout(leaders());
  }

  /** All of the project's own code that the tests can see. */
  public List<Path> roots() {
    List<Path> built = both(siblings.classes(), siblings.fixtures());
    return both(leaders(), classPath.stream().filter(built::contains).toList());
  }

  /** The class path without that. */
  public List<Path> libraries() {
    return classPathWithout(roots());
  }

  private List<Path> classPathWithout(List<Path> some) {
    return classPath.stream().filter(entry -> !some.contains(entry)).toList();
  }

  private static List<Path> both(List<Path> first, List<Path> second) {
    return Stream.concat(first.stream(), second.stream()).distinct().toList();
  }
}
