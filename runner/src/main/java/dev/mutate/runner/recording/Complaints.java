package dev.mutate.runner.recording;

import dev.mutate.model.BadInputException;
import dev.mutate.model.LeftOutTest;
import dev.mutate.model.NothingToJudgeException;
import dev.mutate.protocol.Event;
import dev.mutate.protocol.RelationIds;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What to tell the user when the suite cannot judge anything. */
final class Complaints {
  private static final int MOST_NAMED = 10;

  /** Only the user's own JUnit can say what is a tag expression, and it says so in these words. */
  private static final Pattern BAD_TAGS =
      Pattern.compile("Unable to parse tag expression \"(.*)\": (.*)");

  private Complaints() {}

  /** Refuses failures that come from the set-up, or that leaving out a test would not cure. */
  static void requireRunnable(
      List<Event.Failed> failures, LeftOut leftOut, boolean skipFailingTests, Path log) {
    for (Event.Failed failure : failures) {
      if (RelationIds.isPlugin(failure.id())) {
        throw new BadInputException(failure.message());
      }
      Matcher tags = BAD_TAGS.matcher(failure.message());
      if (failure.id().isEmpty() && tags.find()) {
        throw new BadInputException(
            "'%s' is no tag expression: %s. Give --include-tags and --exclude-tags a tag, or tags joined by !, & and |."
                .formatted(tags.group(1), tags.group(2)));
      }
      boolean cannotBeLeftOut = !failure.id().contains("/") || leftOut.has(failure.id());
      if (!failure.missingClass().isEmpty() && (cannotBeLeftOut || !skipFailingTests)) {
        throw new BadInputException(missingClass(failure));
      }
      if (cannotBeLeftOut) {
        throw new NothingToJudgeException(
            "The tests cannot run even without a mutant: "
                + failure.message()
                + "\nCheck that they run with this class path, or leave out a class with --exclude-tests. Their output is in "
                + log
                + ".");
      }
    }
  }

  private static String missingClass(Event.Failed failure) {
    String user = failure.name().isEmpty() ? "The tests need " : failure.name() + " needs ";
    return failure.message().contains("UnsupportedClassVersionError")
        ? user
            + failure.missingClass()
            + ", which was compiled for a newer Java than the tests run on. Point --java at a newer JDK."
        : user
            + failure.missingClass()
            + ", which is not on the class path. Add the jar that holds it with --classpath.";
  }

  static String failingTests(List<Event.Failed> failing, Path log) {
    StringBuilder text =
        new StringBuilder(failing.size() == 1 ? "1 test fails" : failing.size() + " tests fail")
            .append(" without any mutant:\n");
    failing.stream()
        .limit(MOST_NAMED)
        .forEach(failure -> text.append("  ").append(failure.name()).append('\n'));
    if (failing.size() > MOST_NAMED) {
      text.append("  and ").append(failing.size() - MOST_NAMED).append(" more\n");
    }
    return text.append("The first failure: ")
        .append(failing.get(0).message())
        .append(
            "\nFix the tests, or run with --skip-failing-tests to leave them out. If they pass in your build, check --workdir and --jvm-arg. Their output is in ")
        .append(log)
        .append('.')
        .toString();
  }

  static String noTests(int classes, List<LeftOutTest> leftOut) {
    if (!leftOut.isEmpty()) {
      return "No test passes without a mutant, so none can judge one. "
          + leftOut.get(0).name()
          + " failed with "
          + leftOut.get(0).failure();
    }
    return "No tests found in the "
        + classes
        + " chosen test classes. Check --include-tags and --exclude-tags, and that the tests' engine is on the class path.";
  }
}
