package toolshed.billing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoneyTest {
  @ParameterizedTest
  @CsvSource({"1250, 12.50", "5, 0.05", "-307, -3.07"})
  void formatsCents(int cents, String text) {
    assertThat(Money.format(cents)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({"102, 100", "103, 105", "110, 110"})
  void roundsToFiveCents(int cents, int rounded) {
    assertThat(Money.roundToCoins(cents)).isEqualTo(rounded);
  }
}
