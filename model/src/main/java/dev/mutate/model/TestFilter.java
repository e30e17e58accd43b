package dev.mutate.model;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * The tests that a build chooses. Patterns are regular expressions that match whole names.
 *
 * @param classes for paths such as {@code com/acme/SlotsTest.class}
 * @param tests for names such as {@code com/acme/SlotsTest.class#merges}, in which the class is the
 *     test's own or one around it
 * @param tags the JUnit Platform's tag expressions
 * @param engines the ids of its engines
 */
public record TestFilter(Choice classes, Choice tests, Choice tags, Choice engines) {
  /** Surefire's naming rules, with no word on nested classes. */
  public static final String USUAL_NAMES = "(.*/)?(Test[^/]*|[^/]*(Test|Tests|TestCase))\\.class";

  /** Put before a pattern, this leaves nested classes to the class around them. */
  public static final String NOT_NESTED = "(?!.*\\$)";

  /** What Surefire runs when nothing is configured. */
  public static final TestFilter USUAL =
      new TestFilter(
          new Choice(List.of(NOT_NESTED + USUAL_NAMES), List.of()),
          Choice.ALL,
          Choice.ALL,
          Choice.ALL);

  /**
   * What to take and what to leave.
   *
   * @param includes empty for everything
   */
  public record Choice(List<String> includes, List<String> excludes) {
    public static final Choice ALL = new Choice(List.of(), List.of());

    public Choice {
      includes = List.copyOf(includes);
      excludes = List.copyOf(excludes);
    }

    /** With its excludes alone. */
    public Choice widened() {
      return new Choice(List.of(), excludes);
    }

    /** Reads the entries as regular expressions. */
    public Predicate<String> matcher() {
      Predicate<String> isIncluded = includes.isEmpty() ? name -> true : any(includes);
      return isIncluded.and(any(excludes).negate());
    }

    private static Predicate<String> any(List<String> patterns) {
      List<Pattern> compiled = patterns.stream().map(Pattern::compile).toList();
      return name -> compiled.stream().anyMatch(pattern -> pattern.matcher(name).matches());
    }
  }
}
