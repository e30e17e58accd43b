package dev.mutate.cli;

import dev.mutate.model.Progress;
import dev.mutate.model.ProjectModule;
import dev.mutate.project.builds.Build;
import dev.mutate.project.builds.BuildRequest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options for a project's build tool. */
final class BuildOptions {
  @Option(
      names = "--build-arg",
      paramLabel = "ARG",
      description = "An argument for Maven or Gradle, such as --build-arg=-Pci; repeatable.")
  private List<String> arguments = new ArrayList<>();

  @Option(
      names = "--integration-tests",
      description = "Maven: Failsafe's tests judge the mutants too.")
  private boolean withIntegrationTests;

  @Option(
      names = "--test-task",
      paramLabel = "TASK",
      split = ",",
      description = "Gradle: a task whose tests judge the mutants; repeatable. Default: test.")
  private List<String> testTasks = new ArrayList<>();

  /** Internal: the Maven plugin has built the modules, and described them in this folder. */
  @Option(names = "--described-in", hidden = true)
  private @Nullable Path described;

  /** Refuses a folder that holds no project, before an output folder is made in it. */
  void check(Path project) {
    of(project, true);
  }

  private Build of(Path project, boolean withTests) {
    return Build.of(
        new BuildRequest(project, arguments, testTasks, withIntegrationTests, withTests));
  }

  List<ProjectModule> modules(Path project, boolean withTests, Path scratch, Progress progress) {
    return of(project, withTests).modules(scratch, described, progress);
  }
}
