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
    subcommands = {CheckCommand.class, InferCommand.class},
    footer = {
      "%nExamples:",
      "  mutate relations check my-project",
      "  mutate relations infer my-project --include 'com.acme.Slots#merge'"
    })
final class RelationsCommand {
  @CommandLine.Command(
      name = "classpath",
      description =
          "Prints the class path that a plugin is compiled against, for a build without Maven.",
      footer = {
        "%nExample:",
        "  javac -cp \"app.jar:$(mutate relations classpath)\" MyRelations.java"
      })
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
