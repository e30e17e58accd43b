package dev.mutate.runner.inferring;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AllowanceTest {
  @ParameterizedTest
  @CsvSource({"1, 5, 32", "1, 30, 20", "1, 45, 15", "2, 60, 40"})
  void judgingGetsWhatIsLeftWithinBounds(int methods, int spent, int seconds) {
    assertThat(new Allowance(methods).judging(Duration.ofSeconds(spent))).hasSeconds(seconds);
  }

  @ParameterizedTest
  @CsvSource({"1, 2, 1", "1, 10, 0.5", "2, 10, 1"})
  void onlySlowProposalsAreThinned(int methods, int seconds, double share) {
    assertThat(new Allowance(methods).share(Duration.ofSeconds(seconds))).isEqualTo(share);
  }
}
