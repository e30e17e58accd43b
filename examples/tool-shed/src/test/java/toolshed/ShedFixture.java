package toolshed;

import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.autoconfigure.web.servlet.AutoConfigureMockMvc;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.context.TestConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Primary;
import org.springframework.test.web.servlet.MockMvc;
import org.springframework.transaction.annotation.Transactional;
import toolshed.billing.AccountService;
import toolshed.loans.LoanService;
import toolshed.loans.NoticeRepository;
import toolshed.loans.ReservationService;
import toolshed.members.MemberService;
import toolshed.members.Tier;
import toolshed.tools.Category;
import toolshed.tools.ToolService;

/** The one application context that the integration tests share. Each test is rolled back. */
@SpringBootTest
@AutoConfigureMockMvc
@Transactional
@Import(ShedFixture.Time.class)
public abstract class ShedFixture {
  @TestConfiguration
  static class Time {
    @Bean
    @Primary
    MovableClock movableClock() {
      return new MovableClock();
    }
  }

  @Autowired protected MockMvc mvc;
  @Autowired protected MovableClock clock;
  @Autowired protected MemberService members;
  @Autowired protected AccountService accounts;
  @Autowired protected ToolService tools;
  @Autowired protected LoanService loans;
  @Autowired protected ReservationService reservations;
  @Autowired protected NoticeRepository notices;

  @BeforeEach
  void resetClock() {
    clock.reset();
  }

  /** A member who has paid the year's fee. */
  protected long member(String name, Tier tier) {
    long id = members.join(name, name + "@example.org", tier).id();
    accounts.pay(id, tier.yearlyCents());
    return id;
  }

  protected long tool(String name, Category category) {
    return tools.add(name, category, 8000).id();
  }
}
