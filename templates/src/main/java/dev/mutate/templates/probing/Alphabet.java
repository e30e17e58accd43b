package dev.mutate.templates.probing;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;

/**
 * What characters and strings are drawn from.
 *
 * @param words single characters, or longer pieces
 */
public record Alphabet(List<String> words) {
  static Alphabet of(String letters) {
    return new Alphabet(letters.codePoints().mapToObj(Character::toString).toList());
  }

  Drawn characters() {
    String letters = String.join("", words);
    return new Drawn(
        "Arbitraries.of(" + literal(letters) + ".toCharArray())",
        Arbitraries.of(letters.toCharArray()));
  }

  /** Strings of up to so many words. */
  Drawn strings(int most) {
    if (words.stream().allMatch(word -> word.length() == 1)) {
      String letters = String.join("", words);
      return new Drawn(
          "Arbitraries.strings().withChars(" + literal(letters) + ").ofMaxLength(" + most + ")",
          Arbitraries.strings().withChars(letters).ofMaxLength(most));
    }
    return new Drawn(
        words.stream()
                .map(Alphabet::literal)
                .collect(Collectors.joining(", ", "Arbitraries.of(", ")"))
            + ".list().ofMaxSize("
            + most
            + ").map(words -> String.join(\"\", words))",
        Arbitraries.of(words).list().ofMaxSize(most).map(some -> String.join("", some)));
  }

  private static String literal(String text) {
    return text.chars().mapToObj(Alphabet::escaped).collect(Collectors.joining("", "\"", "\""));
  }

  private static String escaped(int letter) {
    int place = "\"\\\t\n\r".indexOf(letter);
    if (place >= 0) {
      return "\\" + "\"\\tnr".charAt(place);
    }
    return letter >= ' ' && letter <= '~'
        ? Character.toString(letter)
        : String.format(Locale.ROOT, "\\u%04x", letter);
  }
}
