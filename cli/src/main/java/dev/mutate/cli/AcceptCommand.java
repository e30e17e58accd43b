package dev.mutate.cli;

import dev.mutate.model.Acceptance;
import dev.mutate.model.BadInputException;
import dev.mutate.model.Equivalence;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.Status;
import dev.mutate.report.TerminalText;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mutate accept}. */
@CommandLine.Command(
    name = "accept",
    description = "Records reviewed survivors of the last run in " + Acceptance.FILE + ".",
    footer = {
      "%nExamples:",
      "  mutate accept 3fa91c2e --equivalent --reason 'both branches give a when a == b'",
      "  mutate accept 07b45d18 9c01e6aa --reason 'only changes a log line'"
    })
final class AcceptCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "ID",
      arity = "1..*",
      description = "The mutants' ids, or unique starts of them.")
  private List<String> ids = new ArrayList<>();

  @Option(
      names = "--reason",
      paramLabel = "TEXT",
      description = "Why no test kills them. Required.")
  private String reason = "";

  @Option(
      names = "--equivalent",
      description =
          "No test could kill them, so they leave the score. Default: they are known gaps, and still count.")
  private boolean equivalent;

  @Mixin private final LastRunOptions lastRun = new LastRunOptions();

  @Override
  @SuppressWarnings("try") // The folder is held so that two commands cannot undo each other.
  public Integer call() throws IOException {
    checkReason();
    LastRun run = new LastRun(lastRun.out());
    List<Acceptance> entries =
        ids.stream().map(id -> run.mutant(run.verdicts(), id)).map(this::entry).distinct().toList();
    AcceptedFile file = run.acceptedFile();
    try (OutputFolder held = OutputFolder.open(lastRun.out())) {
      file.put(entries);
    }
    PrintWriter terminal = Terminal.out();
    terminal.println(equivalent ? "Accepted as equivalent:" : "Accepted as a known gap:");
    entries.forEach(entry -> terminal.println("  " + TerminalText.of(entry)));
    terminal.println(
        "Written to " + TerminalText.printable(file.path().toString()) + ", for the next run.");
    return ExitCode.DONE;
  }

  private void checkReason() {
    if (reason.isBlank()) {
      throw new BadInputException(
          "--reason is blank or missing. Say why no test kills the mutant.");
    }
    // What the JVM makes of bytes that the locale's encoding lacks.
    if (reason.contains("\uFFFD")) {
      throw new BadInputException(
          "--reason has characters that this locale lacks. Use a UTF-8 locale, as in LC_ALL=C.UTF-8.");
    }
  }

  private Acceptance entry(JudgedMutant judged) {
    checkStatus(judged);
    Mutant mutant = judged.mutant();
    return new Acceptance(
        mutant.id(),
        mutant.className(),
        mutant.method(),
        mutant.descriptor(),
        mutant.operator().label(),
        mutant.description(),
        mutant.methodHash(),
        equivalent,
        reason);
  }

  private static void checkStatus(JudgedMutant judged) {
    Status status = judged.verdict().status();
    Equivalence claim = judged.equivalence();
    // An entry that is in force may be given another reason or kind, even after 'mutate list'.
    boolean isAccepted =
        judged.knownGap() != null || (claim != null && claim.level() == Equivalence.Level.ACCEPTED);
    if (judged.isMissed() || status == Status.EQUIVALENT || (isAccepted && !status.isKill())) {
      return;
    }
    String advice =
        switch (status) {
          case KILLED, TIMED_OUT -> "A test notices this one, so it needs no entry.";
          case IGNORED -> "It is not scored, so it needs no entry.";
          default -> "Have 'mutate run' judge it first.";
        };
    throw new BadInputException(
        "Cannot accept %s, whose status is %s: only a survived or not-covered mutant can be accepted. %s"
            .formatted(judged.mutant().id(), status.label(), advice));
  }
}
