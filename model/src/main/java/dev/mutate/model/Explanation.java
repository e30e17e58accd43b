package dev.mutate.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What helps a reader with a mutant, and has no part in its verdict.
 *
 * @param edit null without sources, or where the match with them is unsure
 * @param reachedBy the names of the tests that reach it, sorted; empty also if that is unknown
 * @param hint null unless it survived or is not covered
 * @param suggestion null unless a test that kills it has been written
 */
public record Explanation(
    @Nullable SourceEdit edit,
    List<String> reachedBy,
    @Nullable Hint hint,
    @Nullable Suggestion suggestion) {
  public static final Explanation NONE = new Explanation(null, List.of(), null);

  public Explanation {
    reachedBy = List.copyOf(reachedBy);
  }

  public Explanation(@Nullable SourceEdit edit, List<String> reachedBy, @Nullable Hint hint) {
    this(edit, reachedBy, hint, null);
  }
}
