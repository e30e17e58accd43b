package dev.mutate.project.builds;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Progress;
import dev.mutate.model.ProjectModule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Maven or Gradle project, and the way from it to the modules of a run. */
public final class Build {
  private final BuildRequest request;
  private final BuildTool tool;

  private Build(BuildRequest request, BuildTool tool) {
    this.request = request;
    this.tool = tool;
  }

  /** Refuses a folder that holds no project, without running any tool. */
  public static Build of(BuildRequest request) {
    Path folder = request.folder();
    if (!Files.exists(folder)) {
      throw new BadInputException(
          folder
              + " does not exist. Give the folder that holds the project's pom.xml or build.gradle.");
    }
    if (!Files.isDirectory(folder)) {
      throw new BadInputException(
          folder
              + " is no folder. Give the folder that holds pom.xml or build.gradle, or a jar with --classes.");
    }
    try {
      // The tools answer with paths whose links are resolved.
      BuildRequest real =
          new BuildRequest(
              folder.toRealPath(),
              request.arguments(),
              request.testTasks(),
              request.withIntegrationTests(),
              request.withTests());
      return new Build(real, tool(real));
    } catch (IOException e) {
      throw new BadInputException(
          "Cannot read the POMs around " + folder + " (" + e + "). Check their permissions.", e);
    }
  }

  /** A folder with both builds is Maven's, unless a Gradle task is named. */
  private static BuildTool tool(BuildRequest request) throws IOException {
    Path folder = request.folder();
    boolean hasPom = Files.isRegularFile(folder.resolve(Maven.POM));
    if (hasPom && request.testTasks().isEmpty()) {
      return new Maven(request);
    }
    if (!Gradle.builds(folder)) {
      throw new BadInputException(
          hasPom
              ? "--test-task is for Gradle, but "
                  + folder
                  + " is a Maven project. For Failsafe's tests, give --integration-tests."
              : folder
                  + " has no pom.xml and no Gradle build. Name a project's folder, or give its compiled code with --classes and --tests, and its libraries with --classpath.");
    }
    if (request.withIntegrationTests()) {
      throw new BadInputException(
          "--integration-tests is for Maven, but "
              + folder
              + " is a Gradle build. Name each task with --test-task.");
    }
    return new Gradle(request);
  }

  /**
   * Compiles the project. Each module comes after those that it depends on.
   *
   * @param scratch an existing folder in the output folder, for the tool's log and answers
   * @param described if given, the folder in which our Maven plugin has described a finished build
   * @throws java.util.concurrent.CancellationException if the thread is interrupted, after ending
   *     the tool; the thread stays interrupted
   */
  public List<ProjectModule> modules(Path scratch, @Nullable Path described, Progress progress) {
    try {
      Path folder = scratch.toRealPath();
      List<XmlNode> answer =
          described != null
              ? Answers.requireNoError(Answers.read(described))
              : new Answers(tool, request, folder).current(progress);
      boolean isWhole = tool.root().equals(request.folder());
      List<XmlNode> chosen = new ArrayList<>();
      for (XmlNode module : answer) {
        if (isWhole || Path.of(module.text("folder")).toRealPath().startsWith(request.folder())) {
          chosen.add(module);
        }
      }
      noteUpgrades(chosen, progress);
      return new Reactor(tool.modules(chosen, progress)).modules();
    } catch (IOException e) {
      throw new BadInputException(
          "Cannot pass files to and from %s in %s (%s). Check the folder, or choose another --out."
              .formatted(tool.name(), scratch, e),
          e);
    }
  }

  private static void noteUpgrades(List<XmlNode> answer, Progress progress) {
    // Maven names them for a module, and Gradle for a task.
    List<String> versions =
        answer.stream()
            .flatMap(module -> Stream.of("upgrade", "suite/upgrade").map(module::texts))
            .flatMap(List::stream)
            .distinct()
            .toList();
    if (!versions.isEmpty()) {
      progress.note(
          "The build's JUnit or TestNG is too old for Mutate, so the tests run on "
              + String.join(" and ", versions)
              + ".");
    }
  }
}
