package toolshed.loans;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import toolshed.ShedFixture;
import toolshed.members.Tier;
import toolshed.tools.Category;

class ReminderServiceTest extends ShedFixture {
  @Autowired private ReminderService reminders;

  @ParameterizedTest
  @CsvSource({"1, 0", "5, 1", "6, 0", "8, 1", "9, 0", "15, 1"})
  void remindsTwoDaysAheadAndThenWeekly(int daysLater, int sent) {
    loans.lend(member("Ada", Tier.BASIC), tool("Spade", Category.GARDEN));
    clock.advanceDays(daysLater);

    assertThat(reminders.remind()).isEqualTo(sent);
  }

  @Test
  void namesTheToolAndTheDate() {
    long ada = member("Ada", Tier.BASIC);
    loans.lend(ada, tool("Spade", Category.GARDEN));
    clock.advanceDays(8);

    reminders.remind();

    assertThat(notices.of(ada)).containsExactly("Spade was due on 2025-03-11");
  }
}
