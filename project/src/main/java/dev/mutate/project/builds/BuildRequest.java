package dev.mutate.project.builds;

import java.nio.file.Path;
import java.util.List;

/**
 * What the user wants of a build.
 *
 * @param folder the project, or one of its modules
 * @param arguments for the build tool
 * @param testTasks Gradle's; empty for {@code test}
 * @param withIntegrationTests whether Maven's integration-test phase counts too
 * @param withTests whether to compile the tests; if not, the modules have none
 */
public record BuildRequest(
    Path folder,
    List<String> arguments,
    List<String> testTasks,
    boolean withIntegrationTests,
    boolean withTests) {
  public BuildRequest {
    folder = folder.toAbsolutePath().normalize();
    arguments = List.copyOf(arguments);
    testTasks = List.copyOf(testTasks);
  }
}
