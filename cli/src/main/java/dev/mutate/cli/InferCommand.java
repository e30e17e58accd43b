package dev.mutate.cli;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Inferred;
import dev.mutate.model.NothingToJudgeException;
import dev.mutate.model.Progress;
import dev.mutate.model.Scope;
import dev.mutate.model.Settings;
import dev.mutate.report.RelationLines;
import dev.mutate.runner.Inference;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

/** {@code mutate relations infer}. */
@CommandLine.Command(
    name = "infer",
    description =
        "Finds relations that hold for the --include'd methods and kill their mutants. It calls those methods with random arguments.",
    footer = {
      "%nExample:",
      "  mutate relations infer --classes app.jar --include 'com.acme.Slots#merge'"
    })
final class InferCommand implements Callable<Integer> {
  @Mixin private final SubjectOptions subject = new SubjectOptions();
  @Mixin private final JudgingOptions judging = new JudgingOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Scope scope = subject.scope();
    if (scope.includes().isEmpty()) {
      throw new BadInputException(
          "Say which methods to infer relations for, as in --include 'com.acme.Slots#merge'. They will be called with random arguments.");
    }
    Path out = subject.check(false);
    Settings settings = judging.settings(subject.java(), out.resolve(OutputFolder.LOGS));
    List<Inferred> methods;
    DraftFolder folder = new DraftFolder(out, "relations");
    try (OutputFolder output = OutputFolder.open(out);
        folder;
        Progress progress = Terminal.progress()) {
      methods =
          Inference.of(
              SubjectOptions.requireOne(
                  subject.modules(output, false, progress), "relations infer"),
              scope,
              settings,
              folder.draft(),
              progress);
      folder.publish();
    }
    RelationLines.printInferred(methods, Terminal.out());
    if (methods.stream().allMatch(each -> each.relations().isEmpty())) {
      throw new NothingToJudgeException(
          "No relation was inferred. Choose other methods, or write relations or a template for these.");
    }
    Terminal.out()
        .println(
            "They describe what the code does, not what it should do, and need a person's review.");
    Path relations = out.resolve("relations");
    folder.pointTo(
        "Their source is in "
            + relations.resolve("src")
            + "\nTo judge mutants by them, give: --relations "
            + relations,
        Terminal.err());
    return ExitCode.DONE;
  }
}
