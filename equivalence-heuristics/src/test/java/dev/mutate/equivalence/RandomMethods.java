package dev.mutate.equivalence;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes methods whose few small constants and variables make many mutants equivalent, or nearly.
 */
final class RandomMethods {
  private static final String HEAD =
      """
      class Made {
        static int fuel;
        static int shared;
        static final class Box {
          int value;
          int get() { return value; }
          Box set(int next) { value = next; return this; }
        }
        static void burn() { if (++fuel > 12) throw new IllegalStateException(); }
        static int clamp(int v) { return v < 0 ? 0 : v; }
        static void touch() { try { shared++; } finally { fuel += 0; } }
      """;

  private static final List<String> STATEMENTS =
      List.of(
          "VAR = INT;",
          "VAR = INT;",
          "VAR += SMALL;",
          "n = LONG;",
          "d = DOUBLE;",
          "flag = TEST;",
          "shared = INT;",
          "touch();",
          "BOX.set(INT);",
          "ARRAY[INT] = INT;",
          "if (TEST) return \"\" + (INT);",
          "if (TEST) return \"early\";",
          "if (TEST) { BLOCK }",
          "if (TEST) { BLOCK } else { BLOCK }",
          "if (VAR < VAR) VAR = VAR;",
          "if (a + b ORDER c) a = c - b;",
          "s = s.substring(INT, INT);",
          "for (i = INT; i ORDER INT; i STEP) { burn(); BLOCK }",
          "for (i = 0; i < LIMIT; i++) { burn(); BLOCK }",
          "for (n = 0; n ORDER LONG; n STEP) { burn(); BLOCK }",
          "do { burn(); BLOCK } while (TEST);",
          "try { BLOCK } catch (IndexOutOfBoundsException | ArithmeticException e$) { BLOCK }",
          "try { BLOCK } finally { VAR = INT; }",
          "switch (INT) { case 0: BLOCK case 1: BLOCK break; default: BLOCK }");

  private static final Map<String, List<String>> CHOICES =
      Map.ofEntries(
          Map.entry("BLOCK", List.of("STATEMENT", "STATEMENT STATEMENT")),
          Map.entry("STATEMENT", STATEMENTS),
          Map.entry("VAR", List.of("a", "b", "c")),
          Map.entry("BOX", List.of("one", "two")),
          Map.entry("ARRAY", List.of("p", "q")),
          Map.entry("SMALL", List.of("0", "1", "-1", "2", "3", "255", "Integer.MAX_VALUE")),
          Map.entry("STEP", List.of("++", "--", "+= 2")),
          Map.entry("ORDER", List.of("<", "<=", ">", ">=", "==", "!=")),
          Map.entry(
              "SIGN", List.of("+", "-", "+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", ">>>")),
          Map.entry("LIMIT", List.of("VAR", "ARRAY.length", "s.length()", "shared", "BOX.get()")),
          Map.entry(
              "INT",
              List.of(
                  "VAR",
                  "VAR",
                  "i",
                  "SMALL",
                  "LIMIT",
                  "(INT SIGN INT)",
                  "(VAR SIGN SMALL)",
                  "(TEST ? INT : INT)",
                  "Math.min(INT, INT)",
                  "Math.max(INT, INT)",
                  "Math.abs(INT)",
                  "clamp(INT)",
                  "ARRAY[INT]",
                  "(byte) INT",
                  "(int) LONG",
                  "(- INT)",
                  "s.indexOf('a')",
                  "s.indexOf(\"-\", INT)",
                  "s.lastIndexOf('a', INT)",
                  "s.substring(INT).length()",
                  "s.charAt(INT)")),
          Map.entry("LONG", List.of("n", "(long) INT", "(n SIGN INT)", "(LONG SIGN LONG)")),
          Map.entry(
              "DOUBLE",
              List.of("d", "0.0", "1.0", "(d + 0.0)", "(INT * 1.0)", "(TEST ? DOUBLE : DOUBLE)")),
          Map.entry(
              "TEST",
              List.of(
                  "VAR ORDER VAR",
                  "VAR ORDER SMALL",
                  "flag",
                  "INT ORDER INT",
                  "INT ORDER SMALL",
                  "LONG ORDER LONG",
                  "DOUBLE ORDER DOUBLE",
                  "(TEST && TEST)",
                  "(TEST || TEST)",
                  "ARRAY == null",
                  "s.isEmpty()",
                  "s.startsWith(\"-\")",
                  "s.equals(\"-\")")));

  private static final Pattern HOLE =
      Pattern.compile("\\b(" + String.join("|", CHOICES.keySet()) + ")\\b");
  private static final int MOST_DEPTH = 7;

  private final Random random;

  RandomMethods(long seed) {
    random = new Random(seed);
  }

  String source(int methods) {
    String method =
        """
        public static String m%d(int[] p, int[] q, int a, int b, long n, double d, String s) {
          fuel = 0; shared = b; int c = 0, i = 0; boolean flag = false;
          Box one = new Box(), two = a == 2 ? one : new Box();
          %s
          return %s;
        }
        """;
    List<String> results =
        List.of(
            "\"\" + a",
            "\"\" + c",
            "a + \" \" + b + c + i + n + d + flag + shared + one.value + two.value");
    return IntStream.range(0, methods)
        .mapToObj(
            number ->
                method.formatted(
                    number, fill("STATEMENT\nSTATEMENT\nSTATEMENT", 0), pick(results, 3)))
        .collect(Collectors.joining("", HEAD, "}"));
  }

  /** The first few choices of each kind lead to an end. */
  private String fill(String text, int depth) {
    return HOLE.matcher(text.replace("e$", "e" + depth))
        .replaceAll(
            hole -> {
              List<String> choices = CHOICES.get(hole.group());
              int count =
                  depth < MOST_DEPTH / 2 || random.nextInt(MOST_DEPTH) > depth ? choices.size() : 2;
              return Matcher.quoteReplacement(fill(pick(choices, count), depth + 1));
            });
  }

  private String pick(List<String> choices, int count) {
    return choices.get(random.nextInt(count));
  }
}
