package dev.mutate.cli;

import dev.mutate.model.Acceptance;
import dev.mutate.model.BadInputException;
import dev.mutate.model.Equivalence;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Scope;
import dev.mutate.model.Summary;
import dev.mutate.report.Findings;
import dev.mutate.report.GapList;
import dev.mutate.report.MutantSheet;
import dev.mutate.report.TerminalText;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mutate show}. */
@CommandLine.Command(
    name = "show",
    description =
        "Shows the gaps that the last run found, those most worth a test first, or one mutant with its diff and hint.",
    footer = {
      "%nExamples:",
      "  mutate show",
      "  mutate show --class Slots --all",
      "  mutate show 3fa91c2e"
    })
final class ShowCommand implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "ID",
      description = "The mutant's id, or a unique start of it.")
  private @Nullable String id;

  @Mixin private final GapFilter filter = new GapFilter();

  @Option(
      names = "--limit",
      paramLabel = "N",
      converter = Gates.Count.class,
      description = "How many gaps to list, or how many of a mutant's tests. Default: 10.")
  private int limit = 10;

  @Option(names = "--all", description = "Lists them all.")
  private boolean all;

  @Option(
      names = "--export",
      paramLabel = "DIR",
      description =
          "Writes the mutated class file there. Put DIR first on a class path to replay the verdict.")
  private @Nullable Path export;

  @Mixin private final LastRunOptions lastRun = new LastRunOptions();

  @Override
  public Integer call() throws InterruptedException {
    if (id == null && export != null) {
      throw new BadInputException("--export needs the id of a mutant. 'mutate show' lists some.");
    }
    if (id != null && filter.isGiven()) {
      throw new BadInputException("Give either an id, or --class and --file for a list of gaps.");
    }
    LastRun run = new LastRun(lastRun.out());
    int room = all ? Integer.MAX_VALUE : limit;
    if (id == null) {
      showGaps(run, room);
    } else {
      showMutant(run, id, room);
    }
    return ExitCode.DONE;
  }

  private void showGaps(LastRun run, int room) {
    Findings findings = run.findings();
    List<JudgedMutant> selected = filter.select(findings);
    Set<String> open = new HashSet<>();
    selected.forEach(each -> open.add(each.mutant().id()));
    // What was accepted after the run is no gap any more. The empty scope lets no entry lapse.
    Scope none = new Scope(List.of(), List.of(), Set.of(), List.of());
    run.acceptedFile().read().applyTo(findings.result(), none).mutants().stream()
        .filter(each -> !each.isOpen())
        .forEach(each -> open.remove(each.mutant().id()));
    PrintWriter terminal = Terminal.out();
    int gaps =
        new GapList(findings, Terminal.colours(), terminal)
            .print(each -> open.contains(each.mutant().id()), room);
    Summary summary = Summary.of(selected);
    if (!summary.complete()) {
      terminal.println(
          TerminalText.count(summary.pending(), "mutant")
              + " pending. Do 'mutate run' to find all gaps.");
    } else if (gaps == 0) {
      terminal.println("No gaps among " + TerminalText.count(selected.size(), "mutant") + ".");
    }
  }

  private void showMutant(LastRun run, String typed, int room) throws InterruptedException {
    Findings findings = run.findingsWithDiff(run.mutant(run.verdicts(), typed).mutant());
    JudgedMutant judged = run.mutant(findings.result(), typed);
    String acceptance = acceptance(judged, run);
    Path exported =
        export == null ? null : ExportedClass.write(judged.mutant(), run.inputs(), export);
    MutantSheet sheet = new MutantSheet(findings, judged, Terminal.colours(), Terminal.out());
    sheet.printFields();
    sheet.printField("accepted", acceptance);
    sheet.printField("exported", Objects.toString(exported, null));
    sheet.printExplanation(room);
  }

  /** The file comes first, since it may have changed after the run. */
  private static @Nullable String acceptance(JudgedMutant judged, LastRun run) {
    for (Acceptance entry : run.acceptedFile().read().entries()) {
      if (judged.mutant().id().startsWith(entry.id())) {
        boolean holds = entry.methodHash().equals(judged.mutant().methodHash());
        return (holds ? "" : "lapsed, since its method has changed; was ")
            + acceptance(entry.equivalent(), entry.reason());
      }
    }
    Equivalence claim = judged.equivalence();
    if (claim != null && claim.level() == Equivalence.Level.ACCEPTED) {
      return acceptance(true, claim.reason());
    }
    return judged.knownGap() == null ? null : acceptance(false, judged.knownGap());
  }

  private static String acceptance(boolean equivalent, String reason) {
    return (equivalent ? "equivalent: " : "known gap: ") + reason;
  }
}
