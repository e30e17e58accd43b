package dev.mutate.cli;

import dev.mutate.model.BadInputException;
import dev.mutate.report.Findings;
import dev.mutate.report.TerminalText;
import dev.mutate.report.formats.Format;
import dev.mutate.report.stored.StoredJson;
import dev.mutate.report.stored.StoredRun;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

/** {@code mutate report}. */
@CommandLine.Command(
    name = "report",
    description =
        "Writes the reports of the last run again. Needs neither its classes nor its sources.",
    footer = {
      "%nExamples:",
      "  mutate report",
      "  mutate report --out build/mutate --format sarif,markdown"
    })
final class ReportCommand implements Callable<Integer> {
  @Mixin private final FormatOptions format = new FormatOptions();
  @Mixin private final LastRunOptions lastRun = new LastRunOptions();

  @Override
  public Integer call() throws IOException {
    Set<Format> formats = format.formats();
    // A folder without a run is refused before it is made or locked.
    StoredJson.requireFile(lastRun.out().resolve(StoredRun.RESULTS));
    try (OutputFolder output = OutputFolder.open(lastRun.out())) {
      Findings findings = new LastRun(lastRun.out()).findings();
      List<String> obstacles = output.obstacles(formats);
      if (!obstacles.isEmpty()) {
        throw new BadInputException(String.join("\n", obstacles));
      }
      PrintWriter terminal = Terminal.out();
      for (Path file : output.writeReports(findings, formats).values()) {
        terminal.println(TerminalText.printable(file.toString()));
      }
      int pending = findings.result().summary().pending();
      if (pending > 0) {
        Terminal.err()
            .println(
                TerminalText.count(pending, "mutant")
                    + " pending: the reports are incomplete. 'mutate run' judges the rest.");
      }
      return ExitCode.DONE;
    }
  }
}
