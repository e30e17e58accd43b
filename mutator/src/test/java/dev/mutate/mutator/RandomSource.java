package dev.mutate.mutator;

import java.util.List;
import java.util.Random;

/**
 * Writes a random class with one statement on a line, and each operation in parentheses. Loops
 * store what they draw from {@code fuel}, so that no mutant can remove that call.
 */
final class RandomSource {
  private static final List<String> INTS = List.of("a", "b");
  private static final List<String> NUMBERS = List.of("a", "b", "l", "f", "d");

  private final Random random;
  private int names;

  private RandomSource(long seed) {
    random = new Random(seed);
  }

  static String of(long seed) {
    return """
        class Subject {
        long n;
        static double run(int a, int b, long l, float f, double d, StringBuilder log,
            java.util.function.IntSupplier fuel) {
        Subject s = new Subject();
        %slog.append(a).append(b).append(l).append(f).append(d).append(s.n);
        return d;
        }
        static int note(StringBuilder log, int value) { log.append(value); return value; }
        static void show(StringBuilder log, boolean value) { log.append(value); }
        }
        """
        .formatted(new RandomSource(seed).block(2, false));
  }

  private String block(int depth, boolean inLoop) {
    StringBuilder block = new StringBuilder();
    for (int i = random.nextInt(2) + Math.max(1, depth); i > 0; i--) {
      block.append(random.nextInt(3) < depth ? compound(depth - 1, inLoop) : simple(inLoop));
      block.append('\n');
    }
    return block.toString();
  }

  private String compound(int depth, boolean inLoop) {
    String name = "v" + names++;
    String burn = "int " + name + " = fuel.getAsInt();\n";
    return switch (random.nextInt(7)) {
      case 0 -> "if (%s) {\n%s}".formatted(condition(), block(depth, inLoop));
      case 1 ->
          "if (%s) {\n%s} else {\n%s}"
              .formatted(condition(), block(depth, inLoop), block(depth, inLoop));
      case 2 -> "while (%s) {\n%s%s}".formatted(condition(), burn, block(depth, true));
      case 3 -> "do {\n%s%s} while (%s);".formatted(burn, block(depth, true), condition());
      case 4 -> "try {\n%s} finally {\n%s}".formatted(block(depth, inLoop), block(depth, inLoop));
      case 5 ->
          "switch (%s) {\ncase 1:\n%scase %s:\n%sbreak;\ndefault:\n%s}"
              .formatted(
                  pick(INTS),
                  block(0, false),
                  pick("0", "-2, 900"),
                  block(0, false),
                  block(0, false));
      default ->
          "try {\n%s} catch (ArithmeticException %s) {\n%s}"
              .formatted(block(depth, inLoop), name, block(depth, inLoop));
    };
  }

  private String simple(boolean inLoop) {
    return switch (random.nextInt(inLoop ? 7 : 5)) {
      case 0 -> pick(pick(NUMBERS), "s.n") + pick(" += ", " -= ", " *= ") + number(2) + ";";
      case 1 -> pick(INTS) + pick("++;", "--;", " += 3;");
      case 2 -> "show(log, " + condition() + ");";
      case 3 -> "note(log, (int) " + whole(2) + ");";
      case 4 -> "if (%s) {\nreturn %s;\n}".formatted(condition(), number(1));
      // A `continue` that ends a loop's body does nothing, so its condition has no connector
      // mutant.
      default -> "if (%s) {\n%s;\n}\nb++;".formatted(condition(), pick("break", "continue"));
    };
  }

  private String condition() {
    return condition(2, "");
  }

  /** {@code a && (b && c)} compiles like {@code (a && b) && c}, so the former is barred. */
  private String condition(int depth, String barred) {
    return switch (depth == 0 ? 0 : random.nextInt(8)) {
      case 0, 1 -> {
        String sign = pick(" < ", " <= ", " > ", " >= ", " == ", " != ");
        yield "(" + pick(NUMBERS) + sign + number(depth) + ")";
      }
      case 2 -> "!" + condition(depth, barred.isEmpty() ? "" : other(barred));
      case 3 ->
          "(%s ? %s : %s)"
              .formatted(
                  condition(depth - 1, ""), condition(depth - 1, ""), condition(depth - 1, ""));
      default -> {
        String sign = barred.isEmpty() ? pick("&&", "||") : other(barred);
        yield "(%s %s %s)".formatted(condition(depth - 1, ""), sign, condition(depth - 1, sign));
      }
    };
  }

  static String other(String connector) {
    return connector.equals("&&") ? "||" : "&&";
  }

  private String number(int depth) {
    return switch (random.nextInt(depth == 0 ? 2 : 6)) {
      case 0 -> pick(NUMBERS);
      case 1, 2 -> whole(depth);
      case 3 -> "(-" + pick(NUMBERS) + ")";
      default ->
          "(" + number(depth - 1) + pick(" + ", " - ", " * ", " / ", " % ") + pick(NUMBERS) + ")";
    };
  }

  private String whole(int depth) {
    return switch (random.nextInt(depth == 0 ? 2 : 7)) {
      case 0 -> pick("a", "b", "l", "0", "1", "2L");
      case 1 -> "note(log, " + pick("a", "b", "a++", "--b", "(b = a)") + ")";
      case 2 -> choice(depth - 1);
      case 3 -> "new java.util.concurrent.atomic.AtomicLong(" + choice(depth - 1) + ").get()";
      default -> {
        String sign = pick(" << ", " >> ", " >>> ", " & ", " | ", " ^ ", " / ", " % ");
        yield "(" + whole(depth - 1) + sign + pick("a", "b", "l") + ")";
      }
    };
  }

  private String choice(int depth) {
    return "(%s ? %s : %s)".formatted(condition(depth, ""), whole(depth), whole(depth));
  }

  private String pick(String... choices) {
    return pick(List.of(choices));
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
