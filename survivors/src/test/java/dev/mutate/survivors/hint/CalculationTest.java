package dev.mutate.survivors.hint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Opcodes;

class CalculationTest {
  private static final Map<String, IntBinaryOperator> INTS =
      Map.of(
          "+",
          (a, b) -> a + b,
          "-",
          (a, b) -> a - b,
          "*",
          (a, b) -> a * b,
          "<<",
          (a, b) -> a << b,
          ">>",
          (a, b) -> a >> b,
          ">>>",
          (a, b) -> a >>> b,
          "&",
          (a, b) -> a & b,
          "|",
          (a, b) -> a | b,
          "^",
          (a, b) -> a ^ b);

  @Test
  void intsWrapAndShiftAsInJava() {
    Random random = new Random(6);
    for (int round = 0; round < 200; round++) {
      int a = random.nextInt();
      int b = random.nextInt();
      INTS.forEach(
          (operator, real) ->
              assertThat(Calculation.of(Opcodes.IADD, operator, List.of("" + a, "" + b)))
                  .as("%s %s %s", a, operator, b)
                  .contains("" + real.applyAsInt(a, b)));
    }
  }

  @Test
  void eachTypeKeepsItsOwnRules() {
    assertThat(Calculation.of(Opcodes.IMUL, "/", List.of("1", "0"))).isEmpty();
    assertThat(Calculation.of(Opcodes.DMUL, "/", List.of("1.0", "0.0"))).contains("Infinity");
    assertThat(Calculation.of(Opcodes.FADD, "+", List.of("0.1", "0.2")))
        .contains("" + (0.1f + 0.2f));
    assertThat(Calculation.of(Opcodes.LSHR, "<<", List.of("1", "40"))).contains("" + (1L << 40));
    assertThat(Calculation.of(Opcodes.LREM, "%", List.of("-7", "2"))).contains("-1");
  }
}
