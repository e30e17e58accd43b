package dev.mutate.runner.suggesting;

import dev.mutate.model.Hazard;
import dev.mutate.model.Progress;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.Search;
import dev.mutate.model.Settings;
import dev.mutate.model.TestFilter;
import dev.mutate.model.TestScope;
import dev.mutate.model.TestTask;
import dev.mutate.runner.setup.Jdk;
import dev.mutate.runner.setup.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What all steps of suggesting tests for one module share. */
public record Workshop(
    ProjectModule module,
    Search search,
    Jdk jdk,
    Settings settings,
    Scratch scratch,
    Progress progress) {
  private static final Duration LEAST_TIME_FOR_TESTS = Duration.ofSeconds(20);

  /** The classes, the tests and all that they need. */
  List<Path> classPath() {
    return Stream.concat(module.leaders().stream(), module.dependencies().stream()).toList();
  }

  /** How long the project's own tests may run. */
  Duration timeForTests() {
    return Collections.max(List.of(LEAST_TIME_FOR_TESTS, search.time().dividedBy(3)));
  }

  /** What the agent's fence lets through. */
  List<String> allowed() {
    return search.allowed().stream().map(Hazard::name).toList();
  }

  /** The module with these tests alone, behind the fence, in a working directory of its own. */
  public ProjectModule testedBy(Path tests) throws IOException {
    // The worker itself exits and puts properties back, and libraries may log where it runs.
    Set<String> allowed = new TreeSet<>(List.of("EXIT", "GLOBAL", Hazard.FILES.name()));
    allowed.addAll(allowed());
    TestTask task = module.task();
    return new ProjectModule(
            module.name(),
            module.classes(),
            List.of(tests),
            List.of(),
            Stream.concat(module.tests().stream(), module.dependencies().stream()).toList(),
            List.of(),
            scratch.newFolder("work"),
            module.jvmArgs(),
            module.testsComeFirst(),
            ProjectModule.Siblings.NONE,
            new TestTask(
                TestFilter.USUAL,
                task.variables(),
                task.hiddenVariables(),
                task.java(),
                0,
                TestTask.ModulePath.NONE))
        .withJvmArgs(List.of("-Dmutate.fence=" + String.join(",", allowed)));
  }

  /** With another choice of tests in its settings. */
  Workshop choosing(TestScope tests) {
    return new Workshop(module, search, jdk, settings.withTests(tests), scratch, progress);
  }
}
