package dev.mutate.cli;

import dev.mutate.history.History;
import dev.mutate.model.Acceptances;
import dev.mutate.model.Diff;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Matrix;
import dev.mutate.model.Progress;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.Result;
import dev.mutate.model.Scope;
import dev.mutate.model.Settings;
import dev.mutate.model.Suggestions;
import dev.mutate.report.Findings;
import dev.mutate.report.TerminalReport;
import dev.mutate.report.TerminalText;
import dev.mutate.report.formats.Format;
import dev.mutate.report.stored.StoredRun;
import dev.mutate.runner.Analysis;
import dev.mutate.runner.MatrixDraft;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code mutate run}. */
@CommandLine.Command(
    name = "run",
    description = "Judges the mutants of a Maven or Gradle project, or of --classes by --tests.",
    footer = {
      "%nExamples:",
      "  mutate run my-project --min-score 80",
      "  mutate run --since origin/main --fail-on-new-survivors",
      "  mutate run --classes app.jar --tests tests.jar --classpath 'lib/*'"
    })
final class RunCommand implements Callable<Integer> {
  @Mixin private final SubjectOptions subject = new SubjectOptions();
  @Mixin private final JudgingOptions judging = new JudgingOptions();
  @Mixin private final ScoreOptions score = new ScoreOptions();
  @Mixin private final Gates gates = new Gates();
  @Mixin private final FormatOptions format = new FormatOptions();

  @Option(
      names = "--history",
      paramLabel = "FILE",
      description =
          "Where verdicts are kept between runs. Default: history.db in the output folder.")
  private @Nullable Path historyFile;

  @Option(
      names = "--matrix",
      description = "Record every test that kills each mutant, for 'mutate select'. It is slower.")
  private boolean withMatrix;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Scope scope = subject.scope();
    Set<Format> formats = format.formats();
    Path out = subject.check(true);
    Settings settings = judging.settings(subject.java(), out.resolve(OutputFolder.LOGS));
    Acceptances accepted = new AcceptedFile(subject.project()).read();
    Optional<Diff> change = subject.change();
    Optional<MatrixDraft> draft = withMatrix ? Optional.of(new MatrixDraft()) : Optional.empty();
    try (OutputFolder output = OutputFolder.open(out);
        History history =
            History.open(
                historyFile != null ? historyFile : out.resolve(OutputFolder.HISTORY),
                RunCommand::say)) {
      // If this run fails, CI must not publish the last one's reports in its name.
      output.clearReports();
      Suggestions suggestions = output.suggestions();
      List<ProjectModule> modules;
      Result result;
      try (Progress progress = Terminal.progress()) {
        modules = subject.modules(output, true, progress);
        result = new Analysis(modules, scope, change).run(settings, history, draft, progress);
      }
      result = score.applyTo(suggestions.applyTo(accepted.applyTo(result, scope)));
      result = history.baseline().advance(result, scope);
      // The flag would close the files that are written next.
      boolean wasInterrupted = Thread.interrupted();
      Findings findings =
          output.write(
              result,
              new StoredSuites(modules, settings.tests()),
              subject.project(),
              subject.java());
      Optional<Matrix> matrix = draft.map(MatrixDraft::matrix);
      if (matrix.isPresent()) {
        output.write(matrix.get(), result, subject.project());
      }
      TerminalReport.print(result, modules, Terminal.out());
      if (wasInterrupted) {
        say("Interrupted. What is known is in " + out.resolve(StoredRun.RESULTS));
        return ExitCode.INTERRUPTED;
      }
      output.obstacles(formats).forEach(RunCommand::say);
      pointTo(out, result, output.writeReports(findings, formats).get(Format.HTML));
      matrix.ifPresent(each -> pointTo(out, each));
      return gates.exitCode(result.summary(), result.change(), change.isPresent(), Terminal.err());
    }
  }

  private static void pointTo(Path out, Result result, @Nullable Path page) {
    say("All results are in " + out.resolve(StoredRun.RESULTS));
    if (page != null) {
      say("The annotated source is in " + page);
    }
    if (result.mutants().stream().anyMatch(JudgedMutant::isOpen)) {
      say("For the gaps with their diffs: mutate show" + outOption(out));
    }
  }

  private static void pointTo(Path out, Matrix matrix) {
    say(
        matrix.isComplete()
            ? "For the fastest tests that keep every kill: mutate select" + outOption(out)
            : "The matrix is not complete. Another 'mutate run --matrix' goes on with it.");
  }

  private static String outOption(Path out) {
    return out.normalize().equals(Path.of(OutputFolder.DEFAULT))
        ? ""
        : " --out " + Shell.quoted(out);
  }

  private static void say(String line) {
    Terminal.err().println(TerminalText.printable(line));
  }
}
