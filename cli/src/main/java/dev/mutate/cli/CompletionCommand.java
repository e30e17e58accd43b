package dev.mutate.cli;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine;

/** {@code mutate completion}. */
@CommandLine.Command(
    name = "completion",
    description = "Prints a script by which Bash and Zsh complete Mutate's commands and options.",
    footer = {
      "%nExamples:",
      "  source <(mutate completion)",
      "  mutate completion > ~/.local/share/bash-completion/completions/mutate"
    })
final class CompletionCommand implements Callable<Integer> {
  @Override
  public Integer call() {
    PrintWriter out = Terminal.out();
    // Not println: a shell would take the carriage return of Windows for a command.
    out.print(AutoComplete.bash("mutate", Main.commandLine()));
    out.flush();
    return ExitCode.DONE;
  }
}
