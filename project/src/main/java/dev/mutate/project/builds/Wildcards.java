package dev.mutate.project.builds;

import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns the build tools' patterns into regular expressions. */
final class Wildcards {
  private static final Pattern ANT_PART = Pattern.compile("\\*\\*/|\\*\\*|\\*|\\?|[^*?]+");

  private Wildcards() {}

  /** {@code *} and {@code ?} stop at the separator. */
  static String within(String pattern, char separator) {
    return ANT_PART
        .matcher(pattern)
        .results()
        .map(
            part ->
                switch (part.group()) {
                  case "**/" -> "(.*/)?";
                  case "**" -> ".*";
                  case "*" -> "[^" + separator + "]*";
                  case "?" -> "[^" + separator + "]";
                  default -> Pattern.quote(part.group());
                })
        .collect(Collectors.joining());
  }

  /** A path as Ant reads it, where a slash at the end stands for all below it. */
  static String ant(String pattern) {
    return within(pattern.replace('\\', '/').replaceFirst("/$", "/**"), '/');
  }
}
