package dev.mutate.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a build says about a run of its tests, beyond class path, folder and JVM arguments.
 *
 * @param variables the environment variables that it sets
 * @param hiddenVariables those that it takes away
 * @param java its toolchain's launcher; null if it names none
 * @param classesPerJvm after how many test classes it starts a new JVM; 0 for never
 */
public record TestTask(
    TestFilter filter,
    Map<String, String> variables,
    List<String> hiddenVariables,
    @Nullable Path java,
    int classesPerJvm,
    ModulePath modulePath) {
  /** For tests that come with no build. */
  public static final TestTask PLAIN =
      new TestTask(TestFilter.USUAL, Map.of(), List.of(), null, 0, ModulePath.NONE);

  public TestTask {
    variables = Map.copyOf(variables);
    hiddenVariables = List.copyOf(hiddenVariables);
  }

  /** With this choice of tests, and with no module path, which would hide added ones. */
  public TestTask onClassPath(TestFilter chosen) {
    return new TestTask(chosen, variables, hiddenVariables, java, classesPerJvm, ModulePath.NONE);
  }

  /** Without these environment variables of Mutate's own. */
  public TestTask hiding(List<String> more) {
    return new TestTask(
        filter,
        variables,
        Stream.concat(hiddenVariables.stream(), more.stream()).toList(),
        java,
        classesPerJvm,
        modulePath);
  }

  /**
   * The part of the class path that the JVM gets as named modules.
   *
   * @param taken the entries that leave the class path
   * @param options the JVM's options that put them to use
   */
  public record ModulePath(List<Path> taken, List<String> options) {
    public static final ModulePath NONE = new ModulePath(List.of(), List.of());

    public ModulePath {
      taken = List.copyOf(taken);
      options = List.copyOf(options);
    }
  }
}
