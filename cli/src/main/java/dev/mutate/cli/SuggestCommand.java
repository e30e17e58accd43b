package dev.mutate.cli;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Hazard;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.NothingToJudgeException;
import dev.mutate.model.Progress;
import dev.mutate.model.Result;
import dev.mutate.model.Search;
import dev.mutate.model.Settings;
import dev.mutate.model.Suggestions;
import dev.mutate.report.Findings;
import dev.mutate.report.SuggestionLines;
import dev.mutate.report.stored.StoredJson;
import dev.mutate.report.stored.StoredRun;
import dev.mutate.runner.Suggesting;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mutate suggest}. */
@CommandLine.Command(
    name = "suggest",
    description =
        "Writes tests that kill the last run's survivors and uncovered mutants. It calls the project's code with made-up arguments.",
    footer = {
      "%nExamples:",
      "  mutate suggest",
      "  mutate suggest --out build/mutate --search-time 10m",
      "  mutate suggest 3fa91c2e --allow files"
    })
final class SuggestCommand implements Callable<Integer> {
  private static final String FOLDER = "suggested-tests";

  @Parameters(
      paramLabel = "ID",
      description = "Only these mutants, by their ids or unique starts of them.")
  private List<String> ids = new ArrayList<>();

  @Option(
      names = "--search-time",
      paramLabel = "DURATION",
      description =
          "The longest that the search may take, before its tests are checked. Default: 2m.")
  private Duration time = Duration.ofMinutes(2);

  @Option(
      names = "--allow",
      paramLabel = "files|processes|network",
      split = ",",
      description =
          "Lets it call methods that can write files, start processes or use the network.")
  private List<Hazard> allowed = new ArrayList<>();

  @Mixin private final WorkerOptions workers = new WorkerOptions();
  @Mixin private final LastRunOptions lastRun = new LastRunOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path out = lastRun.out();
    if (time.isZero()) {
      throw new BadInputException("--search-time is 0. Give a longer time, such as 30s.");
    }
    // A folder without a run is refused before it is made or locked.
    StoredJson.requireFile(out.resolve(StoredRun.RESULTS));
    try (OutputFolder output = OutputFolder.open(out);
        DraftFolder folder = new DraftFolder(out, FOLDER)) {
      LastRun run = new LastRun(out);
      Findings findings = run.findings();
      List<JudgedMutant> wanted = wanted(run, findings.result());
      if (wanted.isEmpty()) {
        Terminal.out().println("No survivor or uncovered mutant needs a test.");
        return ExitCode.DONE;
      }
      RunInputs inputs = run.inputs();
      StoredSuites suites = inputs.requireSuites();
      Suggestions kept = ids.isEmpty() ? Suggestions.NONE : output.suggestions();
      if (!ids.isEmpty()) {
        folder.keepEarlier();
      }
      Search.Harvest harvest;
      try (Progress progress = Terminal.progress()) {
        harvest =
            new Suggesting(findings.result(), settings(suites, inputs, out), progress)
                .suggest(
                    suites.modules(),
                    wanted.stream().map(JudgedMutant::mutant).toList(),
                    new Search(time, Set.copyOf(allowed)),
                    folder.draft(),
                    FOLDER);
      }
      SuggestionLines.print(findings, wanted, harvest, Terminal.out());
      if (!harvest.suggestions().entries().isEmpty()) {
        folder.publish();
        output.addSuggestions(findings, kept.with(harvest.suggestions()));
        folder.pointTo(
            "They are in "
                + out.resolve(FOLDER)
                + ". Copy those that you want to the project's tests.",
            Terminal.err());
      }
      return ExitCode.DONE;
    }
  }

  private List<JudgedMutant> wanted(LastRun run, Result result) {
    if (ids.isEmpty()) {
      List<JudgedMutant> open =
          result.mutants().stream()
              .filter(each -> Suggestions.areWantedFor(each) && each.knownGap() == null)
              .toList();
      if (open.isEmpty() && !result.summary().complete()) {
        throw new NothingToJudgeException(
            "No mutant is known to survive, and some are pending. Do 'mutate run' first.");
      }
      return open;
    }
    List<JudgedMutant> named = ids.stream().map(id -> run.mutant(result, id)).distinct().toList();
    for (JudgedMutant each : named) {
      if (!Suggestions.areWantedFor(each)) {
        throw new BadInputException(
            "%s is %s, so it needs no test. 'mutate show' lists those that do."
                .formatted(
                    each.mutant().id(),
                    each.isMissed() ? "flagged as equivalent" : each.verdict().status().label()));
      }
    }
    return named;
  }

  /** For the run in which the new tests must kill their mutants. */
  private Settings settings(StoredSuites suites, RunInputs inputs, Path out) {
    return new Settings(
        suites.tests(),
        workers.jobs(),
        inputs.java(),
        /* skipFailingTests= */ true,
        Settings.Isolation.FAST,
        Settings.Confirmation.NONE,
        workers.timeout(),
        null,
        workers.seed(),
        out.resolve(OutputFolder.LOGS).resolve("suggest").toAbsolutePath());
  }
}
