package dev.mutate.cli;

import static java.util.Comparator.comparing;

import java.util.Collection;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Compares names as people type them. */
final class Spelling {
  /** A shorter name is part of too many others. */
  private static final int SHORTEST_PART = 4;

  private Spelling() {}

  /** Whether they differ at most as {@code min-score}, {@code MIN_SCORE} and {@code minScore}. */
  static boolean isSame(String one, String other) {
    return plain(one).equals(plain(other));
  }

  /** A sentence with the nearest of the names, of which there must be one. */
  static String suggestion(String typed, Collection<String> names) {
    String word = plain(typed);
    String nearest =
        names.stream()
            .min(
                comparing((String name) -> distance(word, plain(name)) > 1)
                    .thenComparing(name -> !hasPart(word, plain(name)))
                    .thenComparing(name -> distance(word, plain(name))))
            .orElseThrow();
    return "Did you mean '" + nearest + "'?";
  }

  private static int distance(String one, String other) {
    return LevenshteinDistance.getDefaultInstance().apply(one, other);
  }

  /** A name that was cut short, or has a word added, is many edits away and still the one meant. */
  private static boolean hasPart(String one, String other) {
    int shorter = Math.min(one.length(), other.length());
    return shorter >= SHORTEST_PART
        && shorter * 3 > Math.max(one.length(), other.length())
        && (one.contains(other) || other.contains(one));
  }

  private static String plain(String name) {
    return name.replaceAll("[-_ ]", "").toLowerCase(Locale.ROOT);
  }
}
