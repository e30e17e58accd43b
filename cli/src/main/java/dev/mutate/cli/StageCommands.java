package dev.mutate.cli;

import dev.mutate.selection.Filters;
import dev.mutate.selection.SelectionFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The command lines that run a selection.
 *
 * @param folder where its files are
 */
record StageCommands(Filters filters, Path folder) {
  /** A longer filter is read from its file. */
  private static final int MOST_SHOWN = 1000;

  /** A longer one may not fit a command line. */
  private static final int MOST_PASSED = 100_000;

  /** For Maven, Gradle and Mutate. */
  List<String> all(boolean hasSeveralSuites) {
    return List.of(
        "mvn test -Dsurefire.failIfNoSpecifiedTests=false " + maven(),
        "gradle test " + gradle(hasSeveralSuites),
        "mutate run ... --only-tests " + file(SelectionFiles.TESTS) + " --out ANOTHER_DIR");
  }

  private String maven() {
    String filter = filters.surefire();
    if (filter.length() > MOST_PASSED) {
      return "-Dsurefire.includesFile=" + file(SelectionFiles.SUREFIRE);
    }
    return filter.length() > MOST_SHOWN
        ? "-Dtest=\"$(cat " + file(SelectionFiles.SUREFIRE) + ")\""
        : "-Dtest=" + Shell.quoted(filter);
  }

  /** With --tests, a project that has none of the tests fails. */
  private String gradle(boolean hasSeveralSuites) {
    int length = filters.gradleArguments().length();
    if (hasSeveralSuites || length > MOST_PASSED) {
      return "-I " + file(SelectionFiles.GRADLE_SCRIPT);
    }
    return length > MOST_SHOWN
        ? "$(cat " + file(SelectionFiles.GRADLE) + ")"
        : filters.gradlePatterns().stream()
            .map(pattern -> "--tests " + Shell.quoted(pattern))
            .collect(Collectors.joining(" "));
  }

  /** In full, since the build may be started in another folder. */
  private String file(String name) {
    return Shell.quoted(folder.toAbsolutePath().normalize().resolve(name));
  }
}
