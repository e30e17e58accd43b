package toolshed.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import toolshed.ShedFixture;
import toolshed.members.Tier;

class ToolServiceTest extends ShedFixture {
  @BeforeEach
  void stock() {
    tool("Hand saw", Category.HAND);
    tool("Jigsaw", Category.POWER);
    tool("Rake", Category.GARDEN);
  }

  @Test
  void searchesByName() {
    assertThat(tools.search("SAW", null, 1, 10))
        .extracting(Tool::name)
        .containsExactly("Hand saw", "Jigsaw");
  }

  @Test
  void searchesByCategory() {
    assertThat(tools.search(null, Category.GARDEN, 1, 10))
        .extracting(Tool::name)
        .containsExactly("Rake");
  }

  @Test
  void pagesResults() {
    assertThat(tools.search("", null, 2, 2)).extracting(Tool::name).containsExactly("Rake");
  }

  @Test
  void aToolNeedsAValue() {
    assertThatThrownBy(() -> tools.add("Awl", Category.HAND, 0))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void aPowerToolIsServicedAfterThreeLoans() {
    long ada = member("Ada", Tier.TRADE);
    long drill = tool("Drill", Category.POWER);
    for (int i = 0; i < 3; i++) {
      loans.takeBack(loans.lend(ada, drill).id(), Wear.FINE);
    }
    assertThat(tools.get(drill).state()).isEqualTo(Tool.State.IN_WORKSHOP);

    Tool serviced = tools.finishService(drill);

    assertThat(serviced.state()).isEqualTo(Tool.State.ON_SHELF);
    assertThat(serviced.loansSinceService()).isZero();
  }
}
