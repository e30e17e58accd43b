package toolshed.billing;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toolshed.members.Tier;
import toolshed.tools.Wear;

class FeePolicyTest {
  private static final LocalDate TUESDAY = LocalDate.of(2025, 3, 4);

  private final FeePolicy fees = new FeePolicy(new OpeningDays(List.of(DayOfWeek.SUNDAY)), 1);

  @ParameterizedTest
  @CsvSource({"0, BASIC, 100", "3, BASIC, 300", "6, BASIC, 500", "9, BASIC, 700", "3, PLUS, 240"})
  void chargesAtMostFiveDaysAWeek(int days, Tier tier, int cents) {
    assertThat(fees.hire(100, days, tier)).isEqualTo(cents);
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "3, 600", "60, 5000"})
  void doublesTheRateWhenLate(int daysLate, int cents) {
    assertThat(fees.late(100, 5000, TUESDAY, TUESDAY.plusDays(daysLate))).isEqualTo(cents);
  }

  @ParameterizedTest
  @CsvSource({"FINE, 0", "DAMAGED, 1250", "LOST, 5000"})
  void chargesForDamage(Wear wear, int cents) {
    assertThat(fees.damage(5000, wear)).isEqualTo(cents);
  }
}
