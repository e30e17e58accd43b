package dev.mutate.cli;

import static java.util.Objects.requireNonNullElse;

import picocli.CommandLine;
import picocli.CommandLine.IVersionProvider;

/** The {@code mutate} command. */
@CommandLine.Command(
    name = "mutate",
    description = "Plants small faults in compiled code, and says which of them the tests notice.",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    versionProvider = Main.Version.class,
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100,
    subcommands = {
      RunCommand.class,
      ListCommand.class,
      ShowCommand.class,
      SuggestCommand.class,
      ReportCommand.class,
      AcceptCommand.class,
      SelectCommand.class,
      MergeCommand.class,
      RelationsCommand.class,
      CompletionCommand.class
    },
    footer = {
      "%nExamples:",
      "  mutate run my-project",
      "  mutate show",
      "  mutate run --help",
      "%nOptions may also stand in "
          + Configuration.FILE
          + " at the project root, as in min-score = 80."
    },
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "  0:done, and any gate met",
      "  1:gate missed",
      "  2:bad usage or input",
      "  3:nothing to judge by: no tests, failing tests or no mutants",
      "  4:too many mutants ended as errors, or an internal fault",
      "130:interrupted"
    })
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    Interruption interruption = new Interruption(Thread.currentThread());
    int code = ExitCode.FAULT;
    try {
      code =
          commandLine()
              // A reason such as "@Generated" is text, not the name of a file of arguments.
              .setExpandAtFiles(arguments.length == 0 || !arguments[0].equals("accept"))
              .setExecutionStrategy(new Configuration())
              .setParameterExceptionHandler((failure, all) -> Failures.usage(failure))
              .setExecutionExceptionHandler(
                  (failure, command, parsed) -> Failures.report(failure, command.getErr()))
              .execute(arguments);
    } catch (Error failure) {
      code = Failures.report(failure, Terminal.err());
    } finally {
      interruption.exit(code);
    }
  }

  static CommandLine commandLine() {
    return Values.teach(new CommandLine(new Main()));
  }

  /** Only the packaged jar knows it. */
  static String version() {
    return requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "unknown");
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"mutate " + version()};
    }
  }
}
