package dev.mutate.cli;

import dev.mutate.model.BadInputException;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.Result;
import dev.mutate.model.Summary;
import dev.mutate.report.Findings;
import dev.mutate.report.stored.StoredRun;
import dev.mutate.runner.Export;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** What the last run left in an output folder, for the commands that follow it. */
final class LastRun {
  private final Path out;
  private final StoredRun stored;

  LastRun(Path out) {
    this.out = out;
    stored = StoredRun.read(out);
  }

  /** The same, with the advice that fits a command which needs the matrix. */
  static LastRun withMatrix(Path out) {
    if (!Files.exists(out.resolve(StoredRun.RESULTS))) {
      throw new BadInputException(
          "There is no %s. Do 'mutate run --matrix' first, or give its folder with --out."
              .formatted(out.resolve(StoredRun.RESULTS)));
    }
    return new LastRun(out);
  }

  /** What {@code results.json} alone says. */
  Result verdicts() {
    return stored.verdicts();
  }

  Findings findings() {
    return stored.findings().orElseGet(() -> RunFindings.of(verdicts(), project()));
  }

  /** The findings with one mutant's diff. {@code mutate list} makes none, to stay quick. */
  Findings findingsWithDiff(Mutant mutant) throws InterruptedException {
    Findings findings = findings();
    Summary summary = findings.result().summary();
    if (summary.complete() || summary.total() > 0 || !findings.result().sources().isEmpty()) {
      return findings;
    }
    RunInputs inputs = inputs();
    if (inputs.sources().stream().allMatch(List::isEmpty)
        || !inputs.classes().stream().flatMap(List::stream).allMatch(Files::exists)) {
      return findings;
    }
    return RunFindings.of(
        new Export(mutant, inputs.classes(), inputs.sources(), inputs.java())
            .withDiff(findings.result()),
        project());
  }

  /** The one mutant whose id starts with what the user typed. */
  JudgedMutant mutant(Result result, String id) {
    String start = id.strip().toLowerCase(Locale.ROOT);
    List<JudgedMutant> found =
        result.mutants().stream()
            .filter(each -> !start.isEmpty() && each.mutant().id().startsWith(start))
            .toList();
    if (found.isEmpty()) {
      throw new BadInputException(
          "No mutant in "
              + out.resolve(StoredRun.RESULTS)
              + " has an id that starts with '"
              + id
              + "'. Copy one from that file or from the run's summary.");
    }
    if (found.size() > 1) {
      throw new BadInputException(
          found.size() + " mutants have an id that starts with '" + id + "'. Give more of it.");
    }
    return found.get(0);
  }

  RunInputs inputs() {
    return RunInputs.read(out.resolve(OutputFolder.INPUTS));
  }

  AcceptedFile acceptedFile() {
    return new AcceptedFile(project());
  }

  Path project() {
    return inputs().project().seenFrom(out);
  }
}
