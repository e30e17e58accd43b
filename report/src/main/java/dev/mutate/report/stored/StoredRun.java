package dev.mutate.report.stored;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Result;
import dev.mutate.report.AtomicFile;
import dev.mutate.report.Findings;
import dev.mutate.report.Hunks;
import dev.mutate.report.ResultsJson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The findings of the last run, in an output folder. */
public final class StoredRun {
  public static final String RESULTS = "results.json";
  public static final String DETAILS = "mutate-details.json";

  private final Path folder;
  private final Result result;

  /** Whether a Mutate that knew no diffs, and so kept no details, wrote the results. */
  private final boolean isOlder;

  private StoredRun(Path folder, Result result, boolean isOlder) {
    this.folder = folder;
    this.result = result;
    this.isOlder = isOlder;
  }

  public static void write(Findings findings, Path folder) {
    AtomicFile.writeOutput(folder.resolve(DETAILS), out -> Details.write(findings, out));
    ResultsJson.write(findings.result(), folder.resolve(RESULTS));
  }

  /** Reads only {@code results.json} so far. */
  public static StoredRun read(Path folder) {
    StoredJson json = StoredJson.read(folder.resolve(RESULTS), ResultsJson.FORMAT);
    List<Boolean> hasDiff = json.get("mutants").list(mutant -> mutant.has("diff"));
    boolean isOlder =
        hasDiff.isEmpty() ? !Files.exists(folder.resolve(DETAILS)) : !hasDiff.contains(true);
    return new StoredRun(folder, ResultsReader.read(json), isOlder);
  }

  /** The result without its sources, reaching tests and passed-over mutants. */
  public Result verdicts() {
    return result;
  }

  /** All that was written. Empty for a folder from before the details were kept. */
  public Optional<Findings> findings() {
    if (isOlder) {
      return Optional.empty();
    }
    Path file = folder.resolve(DETAILS);
    if (!Files.exists(file)) {
      throw new BadInputException(
          "There is no %s beside %s. Copy the whole output folder, or do 'mutate run' again."
              .formatted(DETAILS, folder.resolve(RESULTS)));
    }
    StoredJson details = StoredJson.read(file, Details.FORMAT);
    if (!Details.belongTo(details, result)) {
      throw mismatch();
    }
    Findings findings = Details.complete(details, result);
    Hunks hunks = new Hunks(findings.result());
    if (result.mutants().stream()
        .anyMatch(each -> each.explanation().edit() != null && hunks.of(each).isEmpty())) {
      throw mismatch();
    }
    return Optional.of(findings);
  }

  private BadInputException mismatch() {
    return new BadInputException(
        "%s and %s are not of the same run, or one was edited. Do 'mutate run' again."
            .formatted(folder.resolve(RESULTS), folder.resolve(DETAILS)));
  }
}
