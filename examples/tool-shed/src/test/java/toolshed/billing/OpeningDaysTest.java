package toolshed.billing;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class OpeningDaysTest {
  private static final LocalDate SATURDAY = LocalDate.of(2025, 3, 8);

  private final OpeningDays days = new OpeningDays(List.of(DayOfWeek.SUNDAY, DayOfWeek.MONDAY));

  @Test
  void keepsAnOpenDay() {
    assertThat(days.onOrAfter(SATURDAY)).isEqualTo(SATURDAY);
  }

  @Test
  void skipsClosedDays() {
    assertThat(days.onOrAfter(SATURDAY.plusDays(1))).isEqualTo(SATURDAY.plusDays(3));
  }

  @Test
  void countsOpenDays() {
    assertThat(days.between(SATURDAY, SATURDAY.plusDays(7))).isEqualTo(5);
  }
}
