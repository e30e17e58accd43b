package dev.mutate.search;

import dev.mutate.protocol.Code;
import dev.mutate.search.running.Outcome;
import dev.mutate.search.script.Kind;
import dev.mutate.search.script.Member;
import dev.mutate.search.script.Script;
import dev.mutate.search.script.Step;
import dev.mutate.search.script.Value;
import dev.mutate.search.writing.Conventions;
import dev.mutate.search.writing.TestSource;
import java.util.List;
import java.util.Set;

/** How hard a test is to read. What is odd costs more, so that it stays only where it matters. */
final class Cost {
  /** Of an expected value. */
  static final int MOST_EXPECTED = 600;

  private static final int STEP = 40;
  private static final int VAGUE = 2000;
  private static final int NULL = 12;

  private Cost() {}

  static int of(Script script) {
    return script.steps().stream().mapToInt(step -> STEP + 2 * step.operands().size()).sum()
        + script.values().mapToInt(Cost::own).sum();
  }

  static int of(Script script, Outcome expected) {
    return of(script) + ofAssertion(script.last(), expected) / 4;
  }

  /**
   * Of a written test, to choose among those for one mutant.
   *
   * @param entries the members above the mutant, the nearest first
   */
  static int of(
      TestSource source,
      Script script,
      Outcome expected,
      List<Member> entries,
      Conventions conventions) {
    List<String> called =
        script.steps().stream().filter(Step::isCall).map(step -> signature(step.member())).toList();
    boolean isDirect =
        entries.stream()
            .filter(Member::isPublic)
            .limit(1)
            .allMatch(each -> called.contains(signature(each.key())));
    long oddSteps =
        script.steps().stream()
            .filter(
                step ->
                    conventions.goesInside(step)
                        || Set.copyOf(step.uses()).size() < step.uses().size())
            .count();
    return of(script, expected)
        + source.statements().stream().mapToInt(Cost::length).sum() / 3
        + (expected.isAbrupt() ? STEP : 0)
        + 2 * STEP * ((int) oddSteps + source.warnings().size() + (isDirect ? 0 : 1));
  }

  private static String signature(String member) {
    return member.substring(member.indexOf('#'));
  }

  private static int length(Code code) {
    if (code instanceof Code.Group group) {
      return group.parts().stream().mapToInt(Cost::length).sum();
    }
    return code instanceof Code.Text text
        ? text.text().length()
        : code instanceof Code.Break ? 0 : STEP / 4;
  }

  static int ofAssertion(Step asserted, Outcome expected) {
    // Such a text says much that the test is not about.
    int cost = asserted.member().contains("#toString()") ? STEP : 0;
    if (expected instanceof Outcome.Plain plain) {
      return cost + of(plain.value());
    }
    if (expected instanceof Outcome.Thrown thrown) {
      return cost + 2 * STEP + thrown.message().length() / 4;
    }
    return cost + (expected.isVague() ? VAGUE : 0);
  }

  static int of(Value value) {
    return value.flattened().mapToInt(Cost::own).sum();
  }

  private static int own(Value value) {
    if (value instanceof Value.Text text) {
      return text.text().isEmpty() ? 6 : text.text().chars().map(Cost::ofLetter).sum();
    }
    if (value instanceof Value.Scalar scalar) {
      return ofScalar(scalar);
    }
    if (value instanceof Value.Items items) {
      return items.parts().size() + (items.shape() == Value.Shape.LIST ? 2 : 1);
    }
    return value instanceof Value.Null ? NULL : value instanceof Value.Ref ? 0 : 3;
  }

  private static int ofScalar(Value.Scalar scalar) {
    double number = scalar.number();
    if (scalar.kind() == Kind.BOOLEAN) {
      return (int) number;
    }
    if (scalar.kind() == Kind.CHAR) {
      // A sign, such as a delimiter, reads better than the letter that could stand for it.
      return number > ' ' && number <= '~' ? 1 : ofLetter((int) number);
    }
    if (number == 0 || !Double.isFinite(number)) {
      return number == 0 ? 3 : 100;
    }
    int digits = number == Math.rint(number) ? 0 : 2 * Double.toString(number).length();
    return (int) Math.ceil(3 * Math.log1p(Math.abs(number) - 1 + (Math.abs(number) < 1 ? 1 : 0)))
        + digits
        + (number < 0 ? 6 : 0);
  }

  private static int ofLetter(int letter) {
    if (letter >= 'a' && letter <= 'z') {
      return letter <= 'c' ? 1 : 2;
    }
    return letter == ' ' || Character.isDigit(letter) ? 3 : letter > ' ' && letter <= '~' ? 4 : 7;
  }
}
