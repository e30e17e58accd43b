package dev.mutate.model;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The tests that were suggested for a project. They are laid over a result, and change no verdict.
 */
public record Suggestions(List<Entry> entries) {
  public static final Suggestions NONE = new Suggestions(List.of());

  /**
   * The test for one mutant.
   *
   * @param methodHash that of the mutant when the test was made
   */
  public record Entry(String id, String methodHash, Suggestion suggestion) {}

  public Suggestions {
    entries = List.copyOf(entries);
  }

  /** Whether a test could be suggested for a mutant. */
  public static boolean areWantedFor(JudgedMutant judged) {
    Equivalence claim = judged.equivalence();
    boolean isAlive = judged.isMissed() || judged.verdict().status() == Status.EQUIVALENT;
    return isAlive && (claim == null || claim.level() == Equivalence.Level.LIKELY);
  }

  /** These and the newer ones, which take their place where both are for one mutant. */
  public Suggestions with(Suggestions newer) {
    Map<String, Entry> byId = new LinkedHashMap<>();
    Stream.concat(entries.stream(), newer.entries().stream())
        .forEach(each -> byId.put(each.id(), each));
    return new Suggestions(List.copyOf(byId.values()));
  }

  /** The result with these tests and no others. One lapses when its mutant's method changes. */
  public Result applyTo(Result result) {
    Map<String, Suggestion> byMutant = new HashMap<>();
    entries.forEach(each -> byMutant.put(each.id() + each.methodHash(), each.suggestion()));
    return result.withEach(
        judged ->
            areWantedFor(judged)
                ? judged.withSuggestion(
                    byMutant.get(judged.mutant().id() + judged.mutant().methodHash()))
                : judged);
  }
}
