package dev.mutate.model;

import java.nio.file.Path;
import java.util.List;

/**
 * Code to mutate, with its tests and the JVM set-up that they expect. A run takes a list of these.
 * All paths are absolute.
 *
 * @param classes jars and folders to mutate; first on the test class path
 * @param tests jars and folders of compiled tests
 * @param classPath all else that the tests need, with wildcards expanded
 * @param sources source folders and sources jars
 */
public record ProjectModule(
    String name,
    List<Path> classes,
    List<Path> tests,
    List<Path> classPath,
    List<Path> sources,
    Path workdir,
    List<String> jvmArgs) {
  public ProjectModule {
    classes = List.copyOf(classes);
    tests = List.copyOf(tests);
    classPath = List.copyOf(classPath);
    sources = List.copyOf(sources);
    jvmArgs = List.copyOf(jvmArgs);
  }
}
