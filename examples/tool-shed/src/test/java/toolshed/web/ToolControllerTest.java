package toolshed.web;

import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.get;
import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.post;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.jsonPath;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.status;

import org.junit.jupiter.api.Test;
import toolshed.ShedFixture;
import toolshed.members.Tier;
import toolshed.tools.Category;

class ToolControllerTest extends ShedFixture {
  @Test
  void listsRatesAndAvailability() throws Exception {
    tool("Drill", Category.POWER);
    loans.lend(member("Ada", Tier.BASIC), tool("Rake", Category.GARDEN));

    mvc.perform(get("/tools"))
        .andExpect(jsonPath("$[0].dailyRate").value("3.00"))
        .andExpect(jsonPath("$[0].available").value(true))
        .andExpect(jsonPath("$[1].available").value(false));
  }

  @Test
  void refusesAHugePage() throws Exception {
    mvc.perform(get("/tools?size=1000")).andExpect(status().isBadRequest());
  }

  @Test
  void reservesALentTool() throws Exception {
    long rake = tool("Rake", Category.GARDEN);
    loans.lend(member("Ada", Tier.BASIC), rake);

    mvc.perform(post("/tools/{id}/reservations?member={member}", rake, member("Bo", Tier.BASIC)))
        .andExpect(jsonPath("$.place").value(1));
  }
}
