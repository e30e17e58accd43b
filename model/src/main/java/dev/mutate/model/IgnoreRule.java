package dev.mutate.model;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A ground for ignoring mutants. */
public enum IgnoreRule {
  LOGGING,
  GENERATED,
  DO_NOT_MUTATE,
  COMMENT,
  LISTED_CALL;

  /** The name that users type and reports show. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  static IgnoreRule named(String typed) {
    return Stream.of(values())
        .filter(rule -> rule.label().equalsIgnoreCase(typed.strip()))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "There is no ignore rule named '"
                        + typed
                        + Stream.of(values())
                            .map(IgnoreRule::label)
                            .collect(Collectors.joining(", ", "'. Choose from: ", "."))));
  }
}
