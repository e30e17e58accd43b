package dev.mutate.survivors.diff;

import java.util.Random;

/** Writes expressions with few parentheses, and with any or no space around their operators. */
final class RandomExpressions {
  private final Random random;

  private RandomExpressions(long seed) {
    random = new Random(seed);
  }

  static Fixture fixture(long seed) {
    RandomExpressions writer = new RandomExpressions(seed);
    String source =
        """
        import static dev.mutate.survivors.diff.Trace.*;
        class Seed%d {
          long run(int a, int b, long l, double d, boolean p) {
            if (%s) return %s;
            log(%s);
            return a;
          }
        }
        """
            .formatted(seed, writer.condition(2), writer.number(2), writer.condition(1));
    return new Fixture("Seed" + seed, source, true);
  }

  private String condition(int depth) {
    return switch (random.nextInt(depth == 0 ? 4 : 10)) {
      case 0 -> pick("p", "!p");
      case 1 -> "d" + sign("<", "<=", ">", ">=", "==") + pick("a", "1", "0");
      case 2, 3 -> "(" + number(1) + ")" + sign("<", "<=", ">", ">=", "==", "!=") + "b";
      case 4 -> pick("!", "") + "(" + condition(depth) + ")";
      case 5 ->
          "(%s ? %s : %s)".formatted(condition(0), condition(depth - 1), condition(depth - 1));
      default -> condition(depth - 1) + sign("&&", "||", "&&", "||", "&") + condition(depth - 1);
    };
  }

  private String number(int depth) {
    if (depth == 0) {
      return pick("a", "b", "l", "0", "2", " -a", " -1", "~b", "note(a++)", "(b += 2)");
    }
    String sign = sign("+", "-", "*", "/", "%", "<<", ">>", ">>>", "&", "|", "^");
    String operation = number(depth - 1) + sign + number(depth - 1);
    return random.nextInt(4) == 0 ? "(" + operation + ")" : operation;
  }

  private String sign(String... signs) {
    return pick("", " ", "\n", " /* < */ ") + pick(signs) + pick("", " ", "\t");
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
