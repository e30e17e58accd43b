package dev.mutate.cli;

import dev.mutate.runner.RelationChecks;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** {@code mutate relations}. */
@CommandLine.Command(
    name = "relations",
    description = "Checks or infers metamorphic relations.",
    subcommands = {CheckCommand.class, InferCommand.class})
final class RelationsCommand {
  @CommandLine.Command(
      name = "classpath",
      description =
          "Prints the class path that a plugin is compiled against, for a build without Maven.")
  @SuppressWarnings("UnusedMethod") // picocli calls it.
  int classPath(
      @Option(
              names = "--out",
              paramLabel = "DIR",
              defaultValue = OutputFolder.DEFAULT,
              description = "The output folder, which gets the jars. Default: .mutate.")
          Path out)
      throws IOException {
    try (OutputFolder output = OutputFolder.open(out)) {
      Terminal.out()
          .println(
              RelationChecks.api(output.api()).stream()
                  .map(Path::toString)
                  .collect(Collectors.joining(File.pathSeparator)));
    }
    return ExitCode.DONE;
  }
}
