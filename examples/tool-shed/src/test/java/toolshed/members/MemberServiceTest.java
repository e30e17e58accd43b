package toolshed.members;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toolshed.RefusedException;
import toolshed.ShedFixture;

class MemberServiceTest extends ShedFixture {
  @Test
  void joiningCostsAYear() {
    Member ada = members.join(" Ada ", "Ada@Example.org", Tier.PLUS);

    assertThat(ada.name()).isEqualTo("Ada");
    assertThat(ada.email()).isEqualTo("ada@example.org");
    assertThat(ada.paidUntil()).isEqualTo("2026-03-04");
    assertThat(accounts.owed(ada.id())).isEqualTo(4500);
  }

  @Test
  void anAddressJoinsOnce() {
    member("Ada", Tier.BASIC);

    assertThatThrownBy(() -> members.join("Other", "ADA@example.org", Tier.BASIC))
        .isInstanceOf(RefusedException.class);
  }

  @ParameterizedTest
  @CsvSource({"'', ada@example.org", "Ada, example.org", "Ada, ada@example"})
  void refusesBadDetails(String name, String email) {
    assertThatThrownBy(() -> members.join(name, email, Tier.BASIC))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void renewingAddsAYearToThePaidTime() {
    long ada = member("Ada", Tier.BASIC);
    clock.advanceDays(350);

    assertThat(members.renew(ada).paidUntil()).isEqualTo("2027-03-04");
  }

  @Test
  void renewingWaitsForTheLastMonth() {
    long ada = member("Ada", Tier.BASIC);

    assertThatThrownBy(() -> members.renew(ada)).hasMessageContaining("too early");
  }

  @Test
  void anUpgradeCostsItsShareOfTheYear() {
    long ada = member("Ada", Tier.BASIC);
    clock.advanceDays(292);

    assertThat(members.upgrade(ada, Tier.PLUS).tier()).isEqualTo(Tier.PLUS);
    assertThat(accounts.owed(ada)).isEqualTo(500);
  }

  @Test
  void aLowerTierIsNoUpgrade() {
    long ada = member("Ada", Tier.TRADE);

    assertThatThrownBy(() -> members.upgrade(ada, Tier.PLUS)).isInstanceOf(RefusedException.class);
  }
}
