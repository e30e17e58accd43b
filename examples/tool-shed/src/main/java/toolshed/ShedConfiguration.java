package toolshed;

import java.time.Clock;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import toolshed.billing.FeePolicy;
import toolshed.billing.OpeningDays;

@Configuration
class ShedConfiguration {
  @Bean
  Clock clock(ShedProperties properties) {
    return Clock.system(properties.zone());
  }

  @Bean
  OpeningDays openingDays(ShedProperties properties) {
    return new OpeningDays(properties.closedOn());
  }

  @Bean
  FeePolicy feePolicy(ShedProperties properties, OpeningDays openingDays) {
    return new FeePolicy(openingDays, properties.graceDays());
  }
}
