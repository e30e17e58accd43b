package toolshed.web;

import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.get;
import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.post;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.header;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.jsonPath;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.status;

import org.junit.jupiter.api.Test;
import org.springframework.http.MediaType;
import toolshed.ShedFixture;
import toolshed.members.Tier;

class MemberControllerTest extends ShedFixture {
  @Test
  void joinsAtTheBasicTier() throws Exception {
    mvc.perform(
            post("/members")
                .contentType(MediaType.APPLICATION_JSON)
                .content("{\"name\": \"Ada\", \"email\": \"ada@example.org\"}"))
        .andExpect(status().isCreated())
        .andExpect(header().exists("Location"))
        .andExpect(jsonPath("$.tier").value("BASIC"));
  }

  @Test
  void showsAMember() throws Exception {
    mvc.perform(get("/members/{id}", member("Ada", Tier.PLUS)))
        .andExpect(jsonPath("$.name").value("Ada"));
  }

  @Test
  void anUnknownMemberIsNotFound() throws Exception {
    mvc.perform(get("/members/0"))
        .andExpect(status().isNotFound())
        .andExpect(jsonPath("$.detail").value("There is no member 0"));
  }

  @Test
  void takesAPayment() throws Exception {
    long ada = members.join("Ada", "ada@example.org", Tier.BASIC).id();

    mvc.perform(post("/members/{id}/payments?cents=1500", ada))
        .andExpect(jsonPath("$.owed").value("5.00"))
        .andExpect(jsonPath("$.lines.length()").value(2));
  }

  @Test
  void anEarlyRenewalIsAConflict() throws Exception {
    mvc.perform(post("/members/{id}/renewal", member("Ada", Tier.BASIC)))
        .andExpect(status().isConflict());
  }
}
