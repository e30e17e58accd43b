package dev.mutate.project.builds;

import dev.mutate.model.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One call of a build tool.
 *
 * @param log takes all its output
 */
record Invocation(BuildTool tool, Path folder, Path log) {
  private static final int MOST_LINES = 20;

  /** Some builds of Maven write colour codes even in batch mode. */
  private static final Pattern CONTROL = Pattern.compile("\\e\\[[0-9;]*[A-Za-z]|[\\p{Cc}&&[^\\t]]");

  void run(List<String> arguments) throws IOException {
    if (await(start(arguments)) != 0) {
      throw failure(causes());
    }
  }

  private Process start(List<String> arguments) throws IOException {
    // Made here so that a log that cannot be written is not taken for a missing tool.
    Files.write(log, new byte[0]);
    try {
      return new ProcessBuilder(
              Stream.concat(tool.launcher().stream(), arguments.stream()).toList())
          .directory(folder.toFile())
          .redirectErrorStream(true)
          .redirectOutput(log.toFile())
          .start();
    } catch (IOException e) {
      throw new BadInputException(
          "Cannot start %s (%s) to build %s. Install %s and put it on the PATH, or give compiled code with --classes and --tests."
              .formatted(tool.name(), String.join(" ", tool.launcher()), folder, tool.name()),
          e);
    }
  }

  private int await(Process process) throws IOException {
    try {
      // A plugin that prompts must see the end of input, not wait for ever.
      process.getOutputStream().close();
      return process.waitFor();
    } catch (InterruptedException e) {
      List<ProcessHandle> forks = process.descendants().toList();
      process.destroyForcibly();
      forks.forEach(ProcessHandle::destroyForcibly);
      Thread.currentThread().interrupt();
      throw new CancellationException("Interrupted while " + tool.name() + " was running.");
    }
  }

  private List<String> causes() throws IOException {
    List<String> lines =
        new String(Files.readAllBytes(log), System.getProperty("native.encoding"))
            .lines()
            .map(line -> CONTROL.matcher(line).replaceAll(""))
            .filter(line -> !line.isBlank())
            .toList();
    List<String> causes = tool.causes(lines);
    // A launch script that fails, say on a wrong JAVA_HOME, writes in no known form.
    return causes.isEmpty()
        ? lines.subList(Math.max(0, lines.size() - MOST_LINES), lines.size())
        : causes;
  }

  BadInputException failure(List<String> causes) {
    StringBuilder message = new StringBuilder(tool.name() + " could not build " + folder + ":\n");
    causes.stream().limit(MOST_LINES).forEach(line -> message.append("  " + line + "\n"));
    if (causes.size() > MOST_LINES) {
      message.append("  ... and " + (causes.size() - MOST_LINES) + " more lines\n");
    }
    return new BadInputException(
        message + "Fix that and run again. " + tool.name() + "'s whole output is in " + log);
  }
}
