package toolshed.loans;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import toolshed.RefusedException;
import toolshed.ShedFixture;
import toolshed.members.Tier;
import toolshed.tools.Category;
import toolshed.tools.Tool;
import toolshed.tools.Wear;

class LoanServiceTest extends ShedFixture {
  private long ada;
  private long spade;

  @BeforeEach
  void stock() {
    ada = member("Ada", Tier.BASIC);
    spade = tool("Spade", Category.GARDEN);
  }

  @Test
  void lendsForTheTiersPeriod() {
    Loan loan = loans.lend(ada, spade);

    assertThat(loan.dueOn()).isEqualTo("2025-03-11");
    assertThat(tools.get(spade).state()).isEqualTo(Tool.State.LENT);
  }

  @Test
  void aLentToolCannotBeLentAgain() {
    loans.lend(ada, spade);

    assertThatThrownBy(() -> loans.lend(member("Bo", Tier.PLUS), spade))
        .hasMessageContaining("not on the shelf");
  }

  @Test
  void limitsTheToolsThatAMemberHas() {
    loans.lend(ada, spade);
    loans.lend(ada, tool("Rake", Category.GARDEN));

    assertThatThrownBy(() -> loans.lend(ada, tool("Hoe", Category.GARDEN)))
        .hasMessageContaining("too many");
  }

  @Test
  void powerToolsNeedAHigherTier() {
    assertThatThrownBy(() -> loans.lend(ada, tool("Drill", Category.POWER)))
        .hasMessageContaining("higher tier");
  }

  @Test
  void aDebtorBorrowsNothing() {
    accounts.charge(ada, 5000, "Ladder");

    assertThatThrownBy(() -> loans.lend(ada, spade)).hasMessageContaining("owes too much");
  }

  @Test
  void aLapsedMemberBorrowsNothing() {
    clock.advanceDays(400);

    assertThatThrownBy(() -> loans.lend(ada, spade)).hasMessageContaining("lapsed");
  }

  @Test
  void anOverdueToolBlocksNewLoans() {
    loans.lend(ada, spade);
    clock.advanceDays(10);

    assertThatThrownBy(() -> loans.lend(ada, tool("Rake", Category.GARDEN)))
        .hasMessageContaining("overdue");
  }

  @Test
  void renewsTwice() {
    long loan = loans.lend(ada, spade).id();
    loans.renew(loan);

    assertThat(loans.renew(loan).dueOn()).isEqualTo("2025-03-25");
    assertThatThrownBy(() -> loans.renew(loan)).isInstanceOf(RefusedException.class);
  }

  @Test
  void chargesTheDaysUsed() {
    long loan = loans.lend(ada, spade).id();
    clock.advanceDays(3);

    assertThat(loans.takeBack(loan, Wear.FINE)).isEqualTo(new Receipt(450, 0, 0));
    assertThat(accounts.owed(ada)).isEqualTo(450);
    assertThat(tools.get(spade).state()).isEqualTo(Tool.State.ON_SHELF);
  }

  @Test
  void chargesForALateAndDamagedTool() {
    long loan = loans.lend(ada, spade).id();
    clock.advanceDays(10);

    assertThat(loans.takeBack(loan, Wear.DAMAGED)).isEqualTo(new Receipt(750, 900, 2000));
    assertThat(accounts.owed(ada)).isEqualTo(3650);
  }

  @Test
  void aLoanEndsOnce() {
    long loan = loans.lend(ada, spade).id();
    loans.takeBack(loan, Wear.LOST);

    assertThatThrownBy(() -> loans.takeBack(loan, Wear.FINE)).hasMessageContaining("ended");
  }
}
