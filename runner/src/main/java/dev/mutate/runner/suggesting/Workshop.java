package dev.mutate.runner.suggesting;

import dev.mutate.model.Progress;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.Settings;
import dev.mutate.model.TestFilter;
import dev.mutate.model.TestScope;
import dev.mutate.model.TestTask;
import dev.mutate.runner.setup.Jdk;
import dev.mutate.runner.setup.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What all steps of suggesting tests for one module share. */
public record Workshop(
    ProjectModule module, Jdk jdk, Settings settings, Scratch scratch, Progress progress) {
  /** The classes, the tests and all that they need. */
  List<Path> classPath() {
    return Stream.concat(module.leaders().stream(), module.dependencies().stream()).toList();
  }

  /** The module with more on its class path, and with no module path, which would hide that. */
  ProjectModule withOwnTests(List<Path> moreTests, List<Path> libraries, List<String> jvmArgs) {
    TestTask task = module.task();
    return new ProjectModule(
            module.name(),
            module.classes(),
            Stream.concat(moreTests.stream(), module.tests().stream()).toList(),
            List.of(),
            module.classPath(),
            module.sources(),
            module.workdir(),
            module.jvmArgs(),
            module.testsComeFirst(),
            module.siblings(),
            new TestTask(
                task.filter(),
                task.variables(),
                task.hiddenVariables(),
                task.java(),
                task.classesPerJvm(),
                TestTask.ModulePath.NONE))
        .withPaths(libraries, List.of(), module.workdir())
        .withJvmArgs(jvmArgs);
  }

  /** The module with these tests alone, in a working directory of its own. */
  public ProjectModule testedBy(Path tests) throws IOException {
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
            TestTask.ModulePath.NONE));
  }

  /** With settings that leave out no test. */
  public Workshop unfiltered() {
    return new Workshop(module, jdk, settings.withTests(TestScope.ALL), scratch, progress);
  }
}
