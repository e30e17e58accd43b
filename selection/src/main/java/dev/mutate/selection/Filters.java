package dev.mutate.selection;

import dev.mutate.model.Matrix;
import dev.mutate.model.TestName;
import dev.mutate.report.TerminalText;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Some tests in the words of each tool. Neither Surefire nor Gradle can escape a character, so any
 * that could mean something to them, a shell or another encoding becomes a wildcard.
 */
public final class Filters {
  /**
   * Both tools look for tests only in classes that a pattern names. A method that does not exist
   * names the class around a nested test, and none of that class's own.
   */
  private static final String NO_METHOD = "0";

  private final List<TestName> names;

  /** The methods of each class; the empty name stands for all. */
  private final Map<String, Set<String>> byClass = new LinkedHashMap<>();

  public Filters(List<Step> steps) {
    names = steps.stream().map(Step::test).flatMap(Matrix.Test::names).distinct().toList();
    for (TestName name : names) {
      byClass.computeIfAbsent(name.className(), key -> new LinkedHashSet<>()).add(name.method());
    }
    names.forEach(name -> byClass.putIfAbsent(name.outer(), Set.of(NO_METHOD)));
  }

  /** For {@code -Dtest}, and as the one line of an {@code includesFile}. */
  public String surefire() {
    return byClass.entrySet().stream()
        .map(
            type ->
                plain(type.getKey(), "?")
                    + (type.getValue().contains("")
                        ? ""
                        : type.getValue().stream()
                            .map(method -> plain(method, "?"))
                            .distinct()
                            .collect(Collectors.joining("+", "#", ""))))
        .collect(Collectors.joining(","));
  }

  /** The values for {@code --tests}. */
  public List<String> gradlePatterns() {
    return byClass.entrySet().stream()
        .flatMap(
            type ->
                (type.getValue().contains("") ? Stream.of("") : type.getValue().stream())
                    .map(method -> type.getKey() + (method.isEmpty() ? "" : "." + method))
                    .map(pattern -> start(type.getKey()) + plain(pattern, "*")))
        .map(pattern -> pattern.replaceAll("\\*+", "*"))
        .distinct()
        .toList();
  }

  /** Gradle takes a pattern that starts with a capital for a class name without its package. */
  private static String start(String className) {
    return className.contains(".") && Character.isUpperCase(className.charAt(0)) ? "*" : "";
  }

  /** As words that a shell splits at the spaces. */
  public String gradleArguments() {
    return gradlePatterns().stream()
        .map(pattern -> "--tests " + pattern)
        .collect(Collectors.joining(" "));
  }

  /** For {@code mutate run --only-tests}. */
  public List<String> lines() {
    return names.stream().map(name -> TerminalText.printable(name.toString())).toList();
  }

  private static String plain(String name, String wildcard) {
    StringBuilder plain = new StringBuilder();
    for (int at = 0; at < name.length(); at++) {
      char each = name.charAt(at);
      boolean isSafe = each < 128 && (Character.isLetterOrDigit(each) || "._$".indexOf(each) >= 0);
      plain.append(isSafe ? String.valueOf(each) : wildcard);
    }
    return plain.toString();
  }
}
