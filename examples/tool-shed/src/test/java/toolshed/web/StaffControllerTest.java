package toolshed.web;

import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.post;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.jsonPath;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.status;

import org.junit.jupiter.api.Test;
import org.springframework.http.MediaType;
import toolshed.ShedFixture;
import toolshed.members.Tier;
import toolshed.tools.Category;

class StaffControllerTest extends ShedFixture {
  private static final String HEADER = "X-Staff-Key";
  private static final String KEY = "change-me";

  @Test
  void keepsOthersOut() throws Exception {
    mvc.perform(post("/staff/daily-round")).andExpect(status().isForbidden());
  }

  @Test
  void addsATool() throws Exception {
    mvc.perform(
            post("/staff/tools")
                .header(HEADER, KEY)
                .contentType(MediaType.APPLICATION_JSON)
                .content("{\"name\": \"Awl\", \"category\": \"HAND\", \"valueCents\": 600}"))
        .andExpect(status().isCreated())
        .andExpect(jsonPath("$.state").value("ON_SHELF"));
  }

  @Test
  void lendsATool() throws Exception {
    long ada = member("Ada", Tier.PLUS);
    long drill = tool("Drill", Category.POWER);

    mvc.perform(post("/staff/loans?member={member}&tool={tool}", ada, drill).header(HEADER, KEY))
        .andExpect(status().isCreated())
        .andExpect(jsonPath("$.dueOn").value("2025-03-18"));
  }

  @Test
  void takesAToolBack() throws Exception {
    long loan = loans.lend(member("Ada", Tier.BASIC), tool("Awl", Category.HAND)).id();

    mvc.perform(post("/staff/loans/{id}/return?wear=LOST", loan).header(HEADER, KEY))
        .andExpect(jsonPath("$.totalCents").value(8050));
  }

  @Test
  void makesTheDailyRound() throws Exception {
    mvc.perform(post("/staff/daily-round").header(HEADER, KEY)).andExpect(status().isOk());
  }
}
