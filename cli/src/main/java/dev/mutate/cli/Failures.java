package dev.mutate.cli;

import dev.mutate.model.BadInputException;
import dev.mutate.model.NothingToJudgeException;
import dev.mutate.report.TerminalText;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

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
    if (failure instanceof UnmatchedArgumentException unmatched) {
      suggestion(unmatched).ifPresent(command.getErr()::println);
    }
    command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.BAD_INPUT;
  }

  private static Optional<String> suggestion(UnmatchedArgumentException failure) {
    CommandSpec command = failure.getCommandLine().getCommandSpec();
    List<String> names =
        failure.isUnknownOption()
            ? command.options().stream()
                .filter(option -> !option.hidden())
                .flatMap(option -> Stream.of(option.names()))
                .filter(name -> name.startsWith(OptionKeys.DASHES))
                .toList()
            : List.copyOf(command.subcommands().keySet());
    return failure.getUnmatched().stream()
        .findFirst()
        .filter(typed -> !names.isEmpty())
        .map(typed -> Spelling.suggestion(typed.replaceFirst("=.*", ""), names));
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
