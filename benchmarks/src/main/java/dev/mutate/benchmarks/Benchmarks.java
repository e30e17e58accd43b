package dev.mutate.benchmarks;

import java.io.IOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The entry point of {@code benchmarks/run}. */
@Command(
    name = "benchmarks/run",
    description = {
      "Measures Mutate on real libraries and their own tests, which Maven downloads on first use."
          + " Reports go to standard output as Markdown, and progress to standard error."
          + " Use an otherwise idle machine.",
      "With no arguments it runs 'speed'."
    },
    subcommands = {
      SpeedCommand.class,
      PartsCommand.class,
      ScaleCommand.class,
      SpringCommand.class,
      ExactnessCommand.class,
      StabilityCommand.class,
      RerunsCommand.class,
      EquivalenceCommand.class,
      DiffsCommand.class,
      ReportsCommand.class,
      RelationsCommand.class
    },
    exitCodeListHeading = "Exit codes:%n",
    exitCodeList = {
      "0:Done",
      "1:A verdict differs, a run was needless, flags were false, diffs too few or contexts too many;"
          + " never under 'speed'",
      "2:Bad usage",
      "3:A download or a run failed; the message names its log"
    })
public final class Benchmarks {
  static final int DONE = 0;
  static final int VERDICTS_DIFFER = 1;
  static final int FAILED = 3;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Shows this help.")
  boolean help;

  private Benchmarks() {}

  public static void main(String[] args) {
    System.exit(commandLine().execute(args.length == 0 ? new String[] {"speed"} : args));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Benchmarks())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .registerConverter(Subject.class, Subject::named)
        .setExecutionExceptionHandler(Benchmarks::explain);
  }

  private static int explain(Exception failure, CommandLine command, ParseResult parsed) {
    if (failure instanceof BenchmarkException) {
      command.getErr().println(failure.getMessage());
    } else if (failure instanceof IOException) {
      // Its message is often a bare path, and its type says what went wrong there.
      command.getErr().println("The benchmark stopped: " + failure);
    } else {
      failure.printStackTrace(command.getErr());
    }
    return FAILED;
  }
}
