package dev.mutate.cli;

import dev.mutate.model.BadInputException;
import dev.mutate.model.NothingToJudgeException;
import dev.mutate.report.TerminalText;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Turns a failure into one message and an exit code. Only a bug of ours shows a stack trace. */
final class Failures {
  private Failures() {}

  static int usage(ParameterException failure) {
    CommandLine command = failure.getCommandLine();
    boolean lacksCommand = "Missing required subcommand".equals(failure.getMessage());
    say(
        lacksCommand
            ? "Give a command: " + String.join(", ", command.getSubcommands().keySet()) + "."
            : failure.getMessage(),
        command.getErr());
    CommandLine.UnmatchedArgumentException.printSuggestions(failure, command.getErr());
    command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.BAD_INPUT;
  }

  static int report(Throwable failure, PrintWriter err) {
    if (failure instanceof InterruptedException || Thread.currentThread().isInterrupted()) {
      err.println("mutate: interrupted.");
      return ExitCode.INTERRUPTED;
    }
    if (failure instanceof BadInputException || failure instanceof NothingToJudgeException) {
      say(failure.getMessage(), err);
      return failure instanceof BadInputException ? ExitCode.BAD_INPUT : ExitCode.NOTHING_TO_JUDGE;
    }
    if (failure instanceof OutOfMemoryError) {
      err.println(
          "mutate: out of memory. Give Mutate a larger heap, as in MUTATE_OPTS=-Xmx2g, or narrow --include.");
    } else if (failure instanceof IOException || failure instanceof UncheckedIOException) {
      err.println(
          "mutate: cannot use a file ("
              + failure
              + "). Check the output folder and the system's temp folder for space and permissions.");
    } else {
      err.println("mutate: internal fault. Please report it with this trace:");
      failure.printStackTrace(err);
    }
    err.flush();
    return ExitCode.FAULT;
  }

  /** A message may quote a test's own text. */
  private static void say(@Nullable String message, PrintWriter err) {
    ("mutate: " + message).lines().map(TerminalText::printable).forEach(err::println);
  }
}
