package dev.mutate.runner.judging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Progress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class ForecastTest {
  private final List<String> shown = new ArrayList<>();
  private long minutes = 7;
  private final Forecast forecast =
      new Forecast(
          new Lines(shown), () -> TimeUnit.MINUTES.toNanos(minutes), 1000, Duration.ofMinutes(10));

  @Test
  void followsAPlanThatIsMetHoweverManySurvivorsARunSettles() {
    minutes += 1;
    forecast.update(100, () -> Duration.ofMinutes(9));
    minutes += 5;
    forecast.update(95, () -> Duration.ofMinutes(4));
    assertThat(shown).containsExactly("900 more, PT9M left", "5 more, PT4M left");
  }

  @Test
  void stretchesThePlanByTheTimeThatFailuresTook() {
    minutes += 5;
    forecast.update(999, () -> Duration.ofMinutes(10));
    minutes += 15;
    forecast.update(10, () -> Duration.ofMinutes(5));
    assertThat(shown).containsExactly("1 more, PT15M left", "989 more, PT10M left");
  }

  @Test
  void countsNoSurvivorTwiceWhereUpdatesOvertakeEachOther() {
    forecast.update(10, () -> Duration.ZERO);
    forecast.update(20, () -> Duration.ZERO);
    forecast.update(0, () -> Duration.ZERO);
    assertThat(shown)
        .containsExactly("990 more, PT0S left", "0 more, PT0S left", "10 more, PT0S left");
  }

  @Test
  void keepsTheLastPlanForLongerTheSlowerThatWasToMake() {
    forecast.update(
        900,
        () -> {
          minutes += 1;
          return Duration.ofMinutes(10);
        });
    minutes += 9;
    forecast.update(800, () -> Duration.ZERO);
    minutes += 40;
    forecast.update(700, () -> Duration.ZERO);
    assertThat(shown)
        .containsExactly("100 more, PT10M left", "100 more, PT20M left", "100 more, PT0S left");
  }

  private record Lines(List<String> shown) implements Progress {
    @Override
    public void phase(String name, int steps) {}

    @Override
    public void advance(int steps) {}

    @Override
    public void advance(int steps, Duration left) {
      shown.add(steps + " more, " + left + " left");
    }

    @Override
    public void note(String message) {}

    @Override
    public void close() {}
  }
}
