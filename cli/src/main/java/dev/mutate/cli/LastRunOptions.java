package dev.mutate.cli;

import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The options by which a command that follows a run finds it. */
final class LastRunOptions {
  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The run's output folder. Default: .mutate.")
  private Path out = Path.of(OutputFolder.DEFAULT);

  Path out() {
    return out;
  }
}
