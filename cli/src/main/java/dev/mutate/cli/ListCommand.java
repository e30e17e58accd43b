package dev.mutate.cli;

import dev.mutate.model.Acceptances;
import dev.mutate.model.Diff;
import dev.mutate.model.Progress;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.Result;
import dev.mutate.model.Scope;
import dev.mutate.model.Shard;
import dev.mutate.model.TestScope;
import dev.mutate.report.TerminalReport;
import dev.mutate.runner.Analysis;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

/** {@code mutate list}. */
@CommandLine.Command(
    name = "list",
    description =
        "Lists the mutants that run would make. Runs no test, needs no --tests, and ignores the options on how tests run.",
    footer = {
      "%nExamples:",
      "  mutate list my-project --since origin/main",
      "  mutate list --classes app.jar --include 'com.acme.Slots#merge' --operators all"
    })
final class ListCommand implements Callable<Integer> {
  @Mixin private final SubjectOptions subject = new SubjectOptions();
  @Mixin private final ShardOption part = new ShardOption();

  @Mixin
  @SuppressWarnings("UnusedVariable") // Taken so that one command line serves run and list.
  private final JudgingOptions judging = new JudgingOptions();

  @Mixin
  @SuppressWarnings("UnusedVariable") // Likewise.
  private final ScoreOptions score = new ScoreOptions();

  @Mixin
  @SuppressWarnings("UnusedVariable") // Likewise.
  private final FormatOptions format = new FormatOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Scope scope = subject.scope();
    Path out = subject.check(false);
    Acceptances accepted = new AcceptedFile(subject.project()).read();
    Optional<Shard> shard = part.shard();
    Optional<Diff> change = subject.change();
    try (OutputFolder output = OutputFolder.open(out)) {
      List<ProjectModule> modules;
      Result listed;
      try (Progress progress = Terminal.progress()) {
        modules = subject.modules(output, false, progress);
        listed = new Analysis(modules, scope, change, shard).list(subject.java(), progress);
      }
      Result result = accepted.applyTo(listed, scope);
      output.write(
          result, new StoredSuites(modules, TestScope.ALL), subject.project(), subject.java());
      TerminalReport.list(result, modules, Terminal.out());
      return ExitCode.DONE;
    }
  }
}
