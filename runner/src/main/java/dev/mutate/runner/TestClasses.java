package dev.mutate.runner;

import dev.mutate.model.ProjectModule;
import dev.mutate.model.TestFilter;
import dev.mutate.model.TestScope;
import dev.mutate.protocol.RelationIds;
import dev.mutate.runner.recording.NoTestsException;
import dev.mutate.runner.setup.CompiledClasses;
import dev.mutate.runner.setup.Plugins;
import java.util.List;
import java.util.stream.Stream;

/** Chooses the classes that the test engines are asked about. */
final class TestClasses {
  private TestClasses() {}

  /**
   * The test classes, then the ids of the other plugins.
   *
   * @param judges the classes of the tests and of the plugins
   */
  static List<String> chosen(Plugins plugins, CompiledClasses judges, TestScope scope) {
    ProjectModule module = plugins.module();
    List<String> classes =
        judges
            .namesIn(module.tests())
            .map(name -> name.replace('/', '.'))
            .filter(scope.classes(module.task().filter()))
            .toList();
    Stream<String> others =
        plugins.relations().stream()
            .filter(
                name ->
                    !classes.contains(name)
                        && scope.excludes().stream().noneMatch(glob -> glob.matchesClass(name)))
            .map(RelationIds::ofPlugin);
    return Stream.concat(classes.stream(), others).toList();
  }

  /** Says why none was chosen. */
  static NoTestsException none(ProjectModule module, CompiledClasses tests, TestScope scope) {
    if (tests.names().isEmpty()) {
      return new NoTestsException(
          "No tests found: "
              + (module.tests().isEmpty() ? module.name() + " has" : module.tests() + " holds")
              + " no compiled test classes. Write a test, point --tests at them, or give --relations.");
    }
    if (!scope.only().isEmpty()) {
      return new NoTestsException(
          "No tests found: --only-tests names no test class of %s. Do 'mutate select' again if they were renamed."
              .formatted(module.tests()));
    }
    return new NoTestsException(
        scope.includes().isEmpty() && scope.excludes().isEmpty()
            ? "No tests found: no class in "
                + module.tests()
                + (module.task().filter().classes().equals(TestFilter.USUAL.classes())
                    ? " is named Test*, *Test, *Tests or *TestCase."
                    : " fits the build's includes and excludes.")
                + " Name the test classes with --include-tests."
            : "No tests found: --include-tests and --exclude-tests leave no class of "
                + module.tests()
                + ". They match full names, such as "
                + tests.names().iterator().next().replace('/', '.')
                + ".");
  }
}
