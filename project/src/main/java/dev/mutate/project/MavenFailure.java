package dev.mutate.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Pattern;

/** Picks from a failed build's log the lines that say what went wrong. */
final class MavenFailure {
  private static final int MAX_LINES = 20;
  private static final String ERROR = "[ERROR]";

  /** Some builds of Maven write colour codes even in batch mode. */
  private static final Pattern CONTROL = Pattern.compile("\\e\\[[0-9;]*[A-Za-z]|[\\p{Cc}&&[^\\t]]");

  private static final Pattern BOILERPLATE =
      Pattern.compile(
          "( ?-> )?\\[Help \\d+].*|COMPILATION ERROR.*|To see the full stack trace.*"
              + "|Re-run Maven using.*|For more information about the errors.*");

  private MavenFailure() {}

  static String explain(String task, Path log) throws IOException {
    List<String> lines =
        new String(Files.readAllBytes(log), System.getProperty("native.encoding"))
            .lines()
            .map(line -> CONTROL.matcher(line).replaceAll(""))
            .filter(line -> !line.isBlank())
            .toList();
    List<String> causes = causes(lines);
    StringBuilder message = new StringBuilder("Maven could not " + task + ":\n");
    causes.stream().limit(MAX_LINES).forEach(line -> message.append("  " + line + "\n"));
    if (causes.size() > MAX_LINES) {
      message.append("  ... and " + (causes.size() - MAX_LINES) + " more lines\n");
    }
    return message + "Fix that and run again. Maven's whole output is in " + log;
  }

  private static List<String> causes(List<String> lines) {
    int verdict = Math.max(0, lines.indexOf("[INFO] BUILD FAILURE"));
    List<String> closing = errors(lines.subList(verdict, lines.size()));
    // The compiler's errors come again after the verdict; other plugins give theirs only before it.
    List<String> causes = new ArrayList<>(errors(lines.subList(0, verdict)));
    causes.removeAll(new HashSet<>(closing));
    causes.addAll(closing);
    // A launch script that fails, say on a wrong JAVA_HOME, does not write Maven's prefix.
    return causes.isEmpty()
        ? lines.subList(Math.max(0, lines.size() - MAX_LINES), lines.size())
        : causes;
  }

  private static List<String> errors(List<String> lines) {
    return lines.stream()
        .filter(line -> line.startsWith(ERROR))
        .map(line -> line.replaceFirst("^(\\[ERROR] ?)+", ""))
        .map(line -> BOILERPLATE.matcher(line).replaceAll("").stripTrailing())
        .filter(line -> !line.isEmpty())
        .toList();
  }
}
