package dev.mutate.benchmarks;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A mutant in {@code results.json}, with the edit of the source that is said to make it. */
@JsonIgnoreProperties(ignoreUnknown = true)
record Diffed(
    String id, String file, int line, String description, String status, @Nullable Diff diff) {
  private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

  record Diff(Position start, Position end, String original, String replacement) {}

  record Position(int line, int column) {
    int offsetIn(String source) {
      int lineStart =
          LINE_END
              .matcher(source)
              .results()
              .limit(line - 1)
              .mapToInt(MatchResult::end)
              .max()
              .orElse(0);
      return lineStart + column - 1;
    }
  }

  Verdict verdict() {
    return Verdict.of(status);
  }

  /** Empty if the source does not hold the diff's original text at the diff's place. */
  Optional<String> appliedTo(String source) {
    Diff edit = requireNonNull(diff);
    int start = edit.start().offsetIn(source);
    int end = edit.end().offsetIn(source);
    return source.startsWith(edit.original(), start) && end == start + edit.original().length()
        ? Optional.of(source.substring(0, start) + edit.replacement() + source.substring(end))
        : Optional.empty();
  }
}
