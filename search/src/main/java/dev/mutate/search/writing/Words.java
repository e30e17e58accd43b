package dev.mutate.search.writing;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The pieces of names. */
final class Words {
  private Words() {}

  static String capitalized(String word) {
    return word.isEmpty() ? word : Character.toUpperCase(word.charAt(0)) + word.substring(1);
  }

  /** {@code CSVParser} gives {@code csvParser}. */
  static String uncapitalized(String name) {
    Matcher start = Pattern.compile("\\p{Lu}+(?!\\p{Ll})|\\p{Lu}").matcher(name);
    return start.lookingAt()
        ? start.group().toLowerCase(Locale.ROOT) + name.substring(start.end())
        : name;
  }

  /** {@code ALL_NON_NULL} gives {@code AllNonNull}. */
  static String ofConstant(String name) {
    return Stream.of(name.toLowerCase(Locale.ROOT).split("_"))
        .map(Words::capitalized)
        .collect(Collectors.joining());
  }

  static String ofType(Class<?> type) {
    return capitalized(type.getSimpleName().replace("[]", "Array"));
  }

  static String ofNumber(double number) {
    if (!Double.isFinite(number)) {
      return Double.isNaN(number) ? "NaN" : "Infinity";
    }
    if (number != Math.rint(number) || Math.abs(number) >= 1e6) {
      return number != Math.rint(number) ? "Fraction" : "HugeNumber";
    }
    return number == 0 ? "Zero" : (number < 0 ? "Minus" : "") + (long) Math.abs(number);
  }
}
