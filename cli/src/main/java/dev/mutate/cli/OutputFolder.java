package dev.mutate.cli;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Matrix;
import dev.mutate.model.Result;
import dev.mutate.model.Suggestions;
import dev.mutate.report.AtomicFile;
import dev.mutate.report.Findings;
import dev.mutate.report.formats.Format;
import dev.mutate.report.formats.Reports;
import dev.mutate.report.stored.StoredMatrix;
import dev.mutate.report.stored.StoredRun;
import dev.mutate.report.stored.StoredSuggestions;
import dev.mutate.selection.SelectionFiles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The folder that a run writes to. One run holds it at a time. */
final class OutputFolder implements Closeable {
  static final String DEFAULT = ".mutate";

  static final String INPUTS = "inputs.json";
  static final String LOGS = "logs";
  static final String HISTORY = "history.db";

  /** Of a shard's history that is kept elsewhere. */
  static final String HISTORY_COPY = HISTORY + ".copy";

  private static final String BUILD = "build-tool";
  private static final String LOCK = "run.lock";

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
      IgnoreFile ignored = new IgnoreFile(folder);
      ignored.create();
      ignored.hide(
          List.of(
              INPUTS,
              HISTORY + "*",
              LOGS,
              BUILD,
              LOCK,
              StoredRun.DETAILS,
              StoredSuggestions.FILE,
              Reports.LIST));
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

  /** Where the jars go that plugins are compiled against. */
  Path api() {
    return folder.resolve(BUILD).resolve("api").toAbsolutePath();
  }

  /** Where the build tool's answers and log go. */
  Path build() throws IOException {
    return Files.createDirectories(folder.resolve(BUILD));
  }

  /** Writes a result, and what later commands need to find its mutants again. */
  Findings write(Result result, StoredSuites suites, Path project, @Nullable Path java)
      throws IOException {
    Findings findings = RunFindings.of(result, project);
    write(findings, RunInputs.of(suites, ProjectRoot.of(project, folder), java));
    return findings;
  }

  void write(Findings findings, RunInputs inputs) throws IOException {
    clearReports();
    Files.deleteIfExists(folder.resolve(StoredMatrix.FILE));
    Files.deleteIfExists(folder.resolve(HISTORY_COPY));
    AtomicFile.writeOutput(folder.resolve(INPUTS), inputs::write);
    StoredRun.write(findings, folder);
  }

  /** The suggested tests whose files are still there. */
  Suggestions suggestions() {
    return new Suggestions(
        StoredSuggestions.read(folder).entries().stream()
            .filter(each -> Files.exists(folder.resolve(each.suggestion().file())))
            .toList());
  }

  /** Writes the last run's result and reports again, with these tests beside their mutants. */
  void addSuggestions(Findings findings, Suggestions suggestions) throws IOException {
    Findings joined =
        new Findings(suggestions.applyTo(findings.result()), findings.root(), findings.version());
    StoredSuggestions.write(suggestions, folder);
    StoredRun.write(joined, folder);
    writeReports(joined, new Reports(folder).written());
  }

  /** Adds the matrix to the result that has just been written. */
  void write(Matrix matrix, Result result, Path project) throws IOException {
    new IgnoreFile(folder).hide(List.of(StoredMatrix.FILE, SelectionFiles.FOLDER));
    StoredMatrix.write(matrix, result, project, folder);
  }

  void clearReports() throws IOException {
    new Reports(folder).clear();
  }

  /** A message for each of the reports whose name a file of the user's has taken. */
  List<String> obstacles(Set<Format> formats) throws IOException {
    Reports reports = new Reports(folder);
    return formats.stream()
        .filter(reports::isTaken)
        .map(
            format ->
                "%s is not Mutate's, so the %s report is not written. Move the file, or leave that out of --format."
                    .formatted(reports.file(format), format.label()))
        .toList();
  }

  /** Writes the reports that have no obstacle, and returns their files. */
  Map<Format, Path> writeReports(Findings findings, Set<Format> formats) throws IOException {
    Reports reports = new Reports(folder);
    Map<Format, Path> files = new EnumMap<>(Format.class);
    reports.write(findings, formats).forEach(format -> files.put(format, reports.file(format)));
    new IgnoreFile(folder).hide(files.keySet().stream().map(Format::file).toList());
    return files;
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }
}
