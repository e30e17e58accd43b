package dev.mutate.cli;

import dev.mutate.model.BadInputException;
import dev.mutate.model.NothingToJudgeException;
import dev.mutate.model.Progress;
import dev.mutate.model.RelationCheck;
import dev.mutate.model.Settings;
import dev.mutate.report.RelationLines;
import dev.mutate.runner.RelationChecks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code mutate relations check}. */
@CommandLine.Command(
    name = "check",
    description =
        "Checks the relations on the unmutated code. Exit code 1 if one is violated or flaky.",
    footer = {
      "%nExamples:",
      "  mutate relations check my-project",
      "  mutate relations check --classes app.jar --relations relations.jar --tries 10000"
    })
final class CheckCommand implements Callable<Integer> {
  @Mixin private final SubjectOptions subject = new SubjectOptions();
  @Mixin private final JudgingOptions judging = new JudgingOptions();

  @Option(
      names = "--tries",
      paramLabel = "N",
      description = "Inputs for each relation. Default: what it declares, else 200.")
  private @Nullable Integer tries;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (tries != null && tries < 1) {
      throw new BadInputException("--tries is " + tries + ". Give 1 or more.");
    }
    Path out = subject.check(false);
    Settings settings = judging.settings(subject.java(), out.resolve(OutputFolder.LOGS));
    List<String> options = tries == null ? List.of() : List.of("-Dmutate.relations.tries=" + tries);
    List<RelationCheck> checks;
    try (OutputFolder output = OutputFolder.open(out);
        Progress progress = Terminal.progress()) {
      checks =
          RelationChecks.of(
              subject.modules(output, true, progress).stream()
                  .map(module -> module.withJvmArgs(options))
                  .toList(),
              settings,
              progress);
    }
    if (checks.isEmpty()) {
      throw new NothingToJudgeException(
          "No relations found. Give a plugin with --relations, or let a test class implement dev.mutate.metamorphic.Relations.");
    }
    RelationLines.printChecks(checks, settings.seed(), Terminal.out());
    Map<RelationCheck.Status, RelationCheck> first = new EnumMap<>(RelationCheck.Status.class);
    checks.forEach(check -> first.putIfAbsent(check.status(), check));
    RelationCheck broken = first.get(RelationCheck.Status.BROKEN);
    if (broken != null) {
      throw new BadInputException(
          "The relation '"
              + broken.name()
              + "' cannot be checked: "
              + broken.summary()
              + "\nMend its plugin.");
    }
    return first.containsKey(RelationCheck.Status.VIOLATED)
            || first.containsKey(RelationCheck.Status.FLAKY)
        ? ExitCode.GATE_MISSED
        : ExitCode.DONE;
  }
}
