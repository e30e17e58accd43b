package dev.mutate.cli;

import dev.mutate.model.BadInputException;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.Result;
import dev.mutate.report.ResultsJson;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folder that a run writes to. One run holds it at a time. */
final class OutputFolder implements Closeable {
  static final String DEFAULT = ".mutate";
  static final String RESULTS = "results.json";
  static final String INPUTS = "inputs.json";
  static final String LOGS = "logs";
  static final String HISTORY = "history.db";

  private static final String BUILD = "build-tool";
  private static final String LOCK = "run.lock";
  private static final String IGNORE = ".gitignore";

  private final Path folder;
  private final FileChannel lock;

  private OutputFolder(Path folder, FileChannel lock) {
    this.folder = folder;
    this.lock = lock;
  }

  /** The system drops the lock when this process ends, however it ends. */
  static OutputFolder open(Path folder) {
    try {
      Files.createDirectories(folder);
      hideFromGit(folder);
      FileChannel lock =
          FileChannel.open(
              folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (lock.tryLock() == null) {
        lock.close();
        throw new BadInputException(
            "Another run is using " + folder + ". Wait for it to end, or choose another --out.");
      }
      return new OutputFolder(folder, lock);
    } catch (IOException failure) {
      throw new BadInputException(
          "Cannot use " + folder + " as the output folder (" + failure + "). Choose another --out.",
          failure);
    }
  }

  /**
   * A folder that already holds something is the user's, so only our own files are hidden there.
   */
  private static void hideFromGit(Path folder) throws IOException {
    if (!Files.exists(folder.resolve(IGNORE))) {
      try (Stream<Path> files = Files.list(folder)) {
        List<String> ours =
            Stream.of(IGNORE, RESULTS, INPUTS, HISTORY + "*", LOGS, BUILD, LOCK)
                .map(name -> "/" + name)
                .toList();
        Files.write(folder.resolve(IGNORE), files.findAny().isEmpty() ? List.of("*") : ours);
      }
    }
  }

  /** Where the build tool's answers and log go. */
  Path build() throws IOException {
    return Files.createDirectories(folder.resolve(BUILD));
  }

  /** Writes a result, and what later commands need to find its mutants again. */
  Path write(Result result, List<ProjectModule> modules, Path project, @Nullable Path java)
      throws IOException {
    RunInputs.of(modules, ProjectRoot.of(project, folder), java).write(folder.resolve(INPUTS));
    ResultsJson.write(result, folder.resolve(RESULTS));
    return folder.resolve(RESULTS);
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }
}
