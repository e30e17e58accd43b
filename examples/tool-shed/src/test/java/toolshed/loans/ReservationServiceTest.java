package toolshed.loans;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import toolshed.RefusedException;
import toolshed.ShedFixture;
import toolshed.members.Tier;
import toolshed.tools.Category;
import toolshed.tools.Wear;

class ReservationServiceTest extends ShedFixture {
  private long bo;
  private long cy;
  private long ladder;
  private long loan;

  @BeforeEach
  void lendTheLadder() {
    bo = member("Bo", Tier.BASIC);
    cy = member("Cy", Tier.BASIC);
    ladder = tool("Ladder", Category.HAND);
    loan = loans.lend(member("Ada", Tier.BASIC), ladder).id();
  }

  @Test
  void membersQueueInOrder() {
    assertThat(reservations.reserve(bo, ladder)).isEqualTo(1);
    assertThat(reservations.reserve(cy, ladder)).isEqualTo(2);
  }

  @Test
  void aMemberQueuesOnce() {
    reservations.reserve(bo, ladder);

    assertThatThrownBy(() -> reservations.reserve(bo, ladder)).hasMessageContaining("already");
  }

  @Test
  void aFreeToolNeedsNoReservation() {
    assertThatThrownBy(() -> reservations.reserve(bo, tool("Awl", Category.HAND)))
        .hasMessageContaining("on the shelf");
  }

  @Test
  void aWantedToolIsNotRenewed() {
    reservations.reserve(bo, ladder);

    assertThatThrownBy(() -> loans.renew(loan)).isInstanceOf(RefusedException.class);
  }

  @Test
  void aReturnedToolWaitsForTheFirstInTheQueue() {
    reservations.reserve(bo, ladder);
    loans.takeBack(loan, Wear.FINE);

    assertThat(notices.of(bo)).containsExactly("Ladder waits for you until 2025-03-07");
    assertThatThrownBy(() -> loans.lend(cy, ladder)).hasMessageContaining("someone else");
    assertThat(loans.lend(bo, ladder).memberId()).isEqualTo(bo);
  }

  @Test
  void aHoldThatExpiresPassesOn() {
    reservations.reserve(bo, ladder);
    reservations.reserve(cy, ladder);
    loans.takeBack(loan, Wear.FINE);
    clock.advanceDays(4);

    assertThat(reservations.expireHolds()).isEqualTo(1);
    assertThat(notices.of(cy)).containsExactly("Ladder waits for you until 2025-03-11");
  }
}
