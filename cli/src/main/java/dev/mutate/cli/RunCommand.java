package dev.mutate.cli;

import dev.mutate.history.History;
import dev.mutate.model.Acceptance;
import dev.mutate.model.Acceptances;
import dev.mutate.model.BadInputException;
import dev.mutate.model.Diff;
import dev.mutate.model.Hash;
import dev.mutate.model.Matrix;
import dev.mutate.model.Progress;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.Result;
import dev.mutate.model.Scope;
import dev.mutate.model.Settings;
import dev.mutate.model.Shard;
import dev.mutate.model.Share;
import dev.mutate.model.Suggestions;
import dev.mutate.report.Findings;
import dev.mutate.report.TerminalReport;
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
import java.util.stream.Stream;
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

  @Mixin private final ShardOption part = new ShardOption();
  @Mixin private final HistoryOption past = new HistoryOption();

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
    Optional<Shard> shard = part.shard();
    if (shard.isPresent() && withMatrix) {
      throw new BadInputException(
          "--matrix needs all mutants in one run, so it cannot go with --shard. Drop one of them.");
    }
    Optional<MatrixDraft> draft = withMatrix ? Optional.of(new MatrixDraft()) : Optional.empty();
    try (OutputFolder output = OutputFolder.open(out)) {
      List<ProjectModule> modules;
      Result result;
      try (History history = past.open(out);
          Progress progress = Terminal.progress()) {
        // If this run fails, CI must not publish the last one's reports in its name.
        output.clearReports();
        Suggestions suggestions = output.suggestions();
        modules = subject.modules(output, true, progress);
        result =
            new Analysis(modules, scope, change, shard).run(settings, history, draft, progress);
        result = score.applyTo(suggestions.applyTo(accepted.applyTo(result, scope)));
        result = history.baseline().advance(withBasis(result, settings, accepted), scope);
      }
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
      if (shard.isPresent()) {
        past.leaveCopyIn(out);
      }
      TerminalReport.print(result, modules, Terminal.out());
      if (wasInterrupted) {
        Terminal.say("Interrupted. What is known is in " + out.resolve(StoredRun.RESULTS));
        return ExitCode.INTERRUPTED;
      }
      Ending.report(output, out, findings, formats);
      matrix.ifPresent(each -> Ending.pointTo(out, each));
      return gates.exitCode(result, change.isPresent());
    }
  }

  /** With the options that all shards must agree on. */
  private Result withBasis(Result result, Settings settings, Acceptances accepted) {
    Share share = result.share();
    return share == null
        ? result
        : result.withShare(
            share
                .with(
                    "choice of tests",
                    Hash.inOrder(
                        Stream.of(settings.tests(), settings.skipFailingTests(), settings.seed())))
                .with(
                    "--confirm or --isolation",
                    Hash.inOrder(Stream.of(settings.confirmation(), settings.isolation())))
                .with("--equivalence", Hash.inOrder(Stream.of(score.trust())))
                .with(Acceptance.FILE, Hash.inAnyOrder(accepted.entries().stream()))
                .with("version of Mutate", Hash.inOrder(Stream.of(Main.version()))));
  }
}
