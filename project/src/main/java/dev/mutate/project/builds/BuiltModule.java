package dev.mutate.project.builds;

import dev.mutate.model.TestTask;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * One module of a build. Some of its folders may not exist.
 *
 * @param testClasses the folders of its tests, and of code that only tests use
 * @param classPath what its classes need
 */
record BuiltModule(
    String name,
    Path folder,
    List<Path> classes,
    List<Path> testClasses,
    List<Path> sources,
    List<Path> classPath,
    List<Suite> suites) {
  /**
   * One run of tests: an execution of Surefire or Failsafe, or a Gradle task.
   *
   * @param classPath all of it, with the tests and the module's classes
   */
  record Suite(
      String name,
      List<Path> tests,
      List<Path> classPath,
      Path workdir,
      List<String> jvmArgs,
      TestTask task) {
    /** A coverage agent would rewrite the woven classes, and overwrite the user's coverage data. */
    private static final Pattern COVERAGE_AGENT =
        Pattern.compile("-javaagent:[^=]*(jacoco|kover-jvm-agent)[^=/\\\\]*\\.jar(=.*)?");

    Suite {
      jvmArgs = jvmArgs.stream().filter(COVERAGE_AGENT.asMatchPredicate().negate()).toList();
    }
  }

  /** Reads the elements that both tools write. */
  static BuiltModule of(String name, XmlNode module, List<Suite> suites) {
    Path folder = Path.of(module.text("folder"));
    return new BuiltModule(
        name,
        folder,
        module.files("classes", folder),
        module.files("testClasses", folder),
        module.files("source", folder),
        module.files("dependency/path", folder),
        suites);
  }
}
