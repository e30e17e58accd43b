package dev.mutate.cli;

import dev.mutate.history.History;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that says where the history is. */
final class HistoryOption {
  @Option(
      names = "--history",
      paramLabel = "FILE",
      description =
          "Where verdicts are kept between runs. Default: history.db in the output folder.")
  private @Nullable Path file;

  History open(Path out) {
    return History.open(file != null ? file : out.resolve(OutputFolder.HISTORY), Terminal::say);
  }

  /** A shard's folder must hold all that a merge needs. The history must be closed. */
  void leaveCopyIn(Path out) throws IOException {
    if (file != null && Files.isRegularFile(file)) {
      Files.copy(file, out.resolve(OutputFolder.HISTORY_COPY), StandardCopyOption.REPLACE_EXISTING);
    }
  }
}
