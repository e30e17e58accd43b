package dev.mutate.benchmarks;

import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * All that both tools say about a mutant, in one spelling. Mutants with equal edits differ only in
 * their position on the line.
 *
 * @param detail the call removed, the value returned or the arithmetic replaced; empty for the
 *     operators of which PIT gives no detail
 */
record Edit(
    String className, String method, String descriptor, int line, String operator, String detail) {
  private static final Pattern OUR_CALL = Pattern.compile("call to (.+)\\(\\) removed");
  private static final Pattern OUR_VALUE = Pattern.compile("return value became (.+)");
  // Only the start is read, since += and ++ on a field compile to the same instruction as +.
  private static final Pattern OUR_MATH = Pattern.compile("^(>>>|>>|<<|[-+*/%&|^])");

  private static final Pattern PIT_CALL = Pattern.compile("::(.+)");
  private static final Pattern PIT_VALUE = Pattern.compile(" with (\\S+)");
  private static final Pattern PIT_MATH =
      Pattern.compile("Replaced (?:integer |long |float |double |bitwise )?(.+) with ");
  private static final Map<String, String> PIT_MATH_SYMBOLS =
      Map.ofEntries(
          Map.entry("addition", "+"),
          Map.entry("subtraction", "-"),
          Map.entry("multiplication", "*"),
          Map.entry("division", "/"),
          Map.entry("modulus", "%"),
          Map.entry("AND", "&"),
          Map.entry("OR", "|"),
          Map.entry("XOR", "^"),
          Map.entry("Shift Left", "<<"),
          Map.entry("Shift Right", ">>"),
          Map.entry("Unsigned Shift Right", ">>>"));

  static Edit of(Mutant mutant) {
    return of(mutant, OUR_CALL, OUR_VALUE, text -> find(OUR_MATH, text));
  }

  static Edit of(PitMutant mutant) {
    return of(
        mutant,
        PIT_CALL,
        PIT_VALUE,
        text -> PIT_MATH_SYMBOLS.getOrDefault(find(PIT_MATH, text), text));
  }

  private static Edit of(
      Described mutant, Pattern call, Pattern value, UnaryOperator<String> symbol) {
    String text = mutant.description();
    String detail =
        switch (mutant.operator()) {
          case "remove-call" -> find(call, text);
          case "return-constant" -> value(find(value, text));
          case "math" -> symbol.apply(text);
          default -> "";
        };
    return new Edit(
        mutant.className(),
        mutant.method(),
        mutant.descriptor(),
        mutant.line(),
        mutant.operator(),
        detail);
  }

  /** A description of another form stays whole, and so matches nothing by accident. */
  private static String find(Pattern pattern, String description) {
    Matcher matcher = pattern.matcher(description);
    return matcher.find() ? matcher.group(1) : description;
  }

  /** The descriptor fixes the type, so one word serves for every zero and for every empty value. */
  private static String value(String spelling) {
    String value = spelling.toLowerCase(Locale.ROOT);
    if (value.startsWith("0")) {
      return "0";
    }
    return value.contains("empty") || value.equals("\"\"") ? "empty" : value;
  }
}
