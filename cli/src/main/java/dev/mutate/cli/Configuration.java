package dev.mutate.cli;

import dev.mutate.model.BadInputException;
import dev.mutate.model.NothingToJudgeException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.IExecutionStrategy;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Runs a command with what {@code mutate.toml} adds to its command line. */
final class Configuration implements IExecutionStrategy {
  static final String FILE = "mutate.toml";

  @Override
  public int execute(ParseResult parsed) {
    Integer helpCode = CommandLine.executeHelpRequest(parsed);
    if (helpCode != null) {
      return helpCode;
    }
    List<CommandLine> commands = parsed.asCommandLineList();
    CommandLine command = commands.get(commands.size() - 1);
    Map<String, String> origins;
    try {
      origins = apply(command, Path.of(""));
    } catch (RuntimeException failure) {
      throw new ExecutionException(command, FILE, failure);
    }
    try {
      return new CommandLine.RunLast().execute(parsed);
    } catch (ExecutionException failure) {
      throw failure.getCause() instanceof RuntimeException cause
          ? new ExecutionException(command, FILE, withOrigins(cause, origins))
          : failure;
    }
  }

  /**
   * Sets the options of a parsed command that its command line left out.
   *
   * @param here the project root of a command that is given none
   * @return for each option that was set, its file and line
   */
  static Map<String, String> apply(CommandLine command, Path here) {
    Path root =
        command.getParseResult().matchedPositionals().stream()
            .filter(each -> each.paramLabel().equals(SubjectOptions.PROJECT_LABEL))
            .map(each -> each.<Path>getValue())
            .findFirst()
            .orElse(here);
    Path file = root.resolve(FILE);
    // A faulty file must not break a shell that loads its completion. Without a file, the TOML
    // parser stays unloaded.
    return OptionKeys.of(command.getCommandSpec()).isEmpty() || !Files.exists(file)
        ? Map.of()
        : new ConfigurationFile(root, file).applyTo(command);
  }

  /** Whether the command line has the option, and not only the project's mutate.toml. */
  static boolean isTyped(String option, @Nullable CommandSpec command) {
    return command == null || command.commandLine().getParseResult().hasMatchedOption(option);
  }

  /** A command complains of an option by its flag, which the user may never have typed. */
  static RuntimeException withOrigins(RuntimeException failure, Map<String, String> origins) {
    String message = String.valueOf(failure.getMessage());
    String notes =
        origins.entrySet().stream()
            .filter(each -> Pattern.compile(each.getKey() + "(?![\\w-])").matcher(message).find())
            .map(each -> "\n" + each.getValue() + " sets " + each.getKey() + ".")
            .collect(Collectors.joining());
    if (failure instanceof BadInputException) {
      return new BadInputException(message + notes, failure);
    }
    return failure instanceof NothingToJudgeException
        ? new NothingToJudgeException(message + notes)
        : failure;
  }
}
