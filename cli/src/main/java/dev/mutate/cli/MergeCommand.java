package dev.mutate.cli;

import dev.mutate.history.History;
import dev.mutate.history.Merger;
import dev.mutate.model.BadInputException;
import dev.mutate.model.Result;
import dev.mutate.model.Scope;
import dev.mutate.report.Findings;
import dev.mutate.report.TerminalReport;
import dev.mutate.report.TerminalText;
import dev.mutate.report.formats.Format;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mutate merge}. */
@CommandLine.Command(
    name = "merge",
    description =
        "Joins the output folders of shards, or of modules that ran apart, into one result and one history.",
    footer = {
      "%nExamples:",
      "  mutate merge shard-0 shard-1 shard-2 --min-score 80",
      "  mutate merge core/.mutate web/.mutate --out build/mutate"
    })
final class MergeCommand implements Callable<Integer> {
  @Parameters(arity = "1..*", paramLabel = "DIR", description = "The --out folder of each run.")
  private List<Path> folders = new ArrayList<>();

  @Option(names = "--out", paramLabel = "DIR", description = "Output folder. Default: .mutate.")
  private Path out = Path.of(OutputFolder.DEFAULT);

  @Mixin private final HistoryOption past = new HistoryOption();
  @Mixin private final Gates gates = new Gates();
  @Mixin private final FormatOptions format = new FormatOptions();

  @Override
  public Integer call() throws IOException {
    Set<Format> formats = format.formats();
    for (Path folder : folders) {
      if (RunFindings.real(folder).equals(RunFindings.real(out))) {
        throw new BadInputException(
            folder
                + " is one of the parts, and merging into it would lose that. Choose another --out.");
      }
    }
    Parts parts = new Parts(folders);
    try (OutputFolder output = OutputFolder.open(out)) {
      Result result = output.suggestions().applyTo(parts.union().result());
      Optional<Scope> scope = parts.union().scope();
      Merger histories = parts.histories();
      try (History history = past.open(out)) {
        histories.writeTo(history, scope.isPresent());
      }
      if (scope.isPresent()) {
        try (History history = past.open(out)) {
          result = history.baseline().advance(result, scope.get());
        }
      }
      Findings findings = parts.findings(result);
      output.write(findings, parts.inputs(out));
      TerminalReport.print(findings.result(), List.of(), Terminal.out());
      int doubts = parts.union().doubtfulKills().size();
      if (doubts > 0) {
        Terminal.say(
            "Warning: a test that one part left out has "
                + TerminalText.count(doubts, "kill")
                + " in another. A run with the merged history judges those mutants again.");
      }
      Ending.report(output, out, findings, formats);
      return gates.exitCode(result, !result.passedOver().isEmpty());
    }
  }
}
