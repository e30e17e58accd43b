package toolshed.billing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import toolshed.ShedFixture;
import toolshed.members.Tier;

class AccountServiceTest extends ShedFixture {
  @Test
  void aPaymentLowersTheDebt() {
    long ada = member("Ada", Tier.BASIC);
    accounts.charge(ada, 900, "Spade");

    accounts.pay(ada, 400);

    assertThat(accounts.owed(ada)).isEqualTo(500);
  }

  @Test
  void refusesToTakeMoreThanIsOwed() {
    long ada = member("Ada", Tier.BASIC);

    assertThatThrownBy(() -> accounts.pay(ada, 100)).isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void theStatementHasARunningBalance() {
    long ada = member("Ada", Tier.BASIC);
    accounts.charge(ada, 350, "Spade");

    assertThat(accounts.statement(ada))
        .containsExactly(
            "2025-03-04 Membership 20.00 (20.00)",
            "2025-03-04 Payment -20.00 (0.00)",
            "2025-03-04 Spade 3.50 (3.50)");
  }
}
