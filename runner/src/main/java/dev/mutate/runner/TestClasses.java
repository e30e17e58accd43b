package dev.mutate.runner;

import dev.mutate.model.NothingToJudgeException;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.TestScope;
import dev.mutate.runner.setup.CompiledClasses;
import java.util.List;

/** Chooses the classes that the test engines are asked about. */
final class TestClasses {
  private TestClasses() {}

  static List<String> chosen(CompiledClasses tests, TestScope scope) {
    return tests.names().stream()
        .map(name -> name.replace('/', '.'))
        .filter(scope::hasClass)
        .toList();
  }

  /** Says why none was chosen. */
  static NothingToJudgeException none(
      ProjectModule module, CompiledClasses tests, TestScope scope) {
    if (tests.names().isEmpty()) {
      return new NothingToJudgeException(
          "No tests found: "
              + (module.tests().isEmpty() ? module.name() + " has" : module.tests() + " holds")
              + " no compiled test classes. Write a test, or point --tests at them.");
    }
    return new NothingToJudgeException(
        scope.includes().isEmpty() && scope.excludes().isEmpty()
            ? "No tests found: no class in "
                + module.tests()
                + " is named Test*, *Test, *Tests or *TestCase. Name the test classes with --include-tests."
            : "No tests found: --include-tests and --exclude-tests leave no class of "
                + module.tests()
                + ". They match full names, such as "
                + tests.names().iterator().next().replace('/', '.')
                + ".");
  }
}
