package dev.mutate.runner.judging;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NarrowingTest {
  private static final List<Integer> ALL = IntStream.range(0, 1024).boxed().toList();

  @Test
  void findsJustWhatIsNeededInFewRuns() throws InterruptedException {
    Random random = new Random(1);
    for (int round = 0; round < 100; round++) {
      List<Integer> needed =
          random.ints(random.nextInt(4), 0, ALL.size()).distinct().sorted().boxed().toList();
      AtomicInteger runs = new AtomicInteger();

      List<Integer> found =
          Narrowing.least(ALL, some -> runs.incrementAndGet() > 0 && some.containsAll(needed));

      assertThat(found).isEqualTo(needed);
      assertThat(runs.get()).isLessThanOrEqualTo(1 + 11 * needed.size());
    }
  }

  @Test
  void whatItGivesHoldsEvenWhereMoreCanHarm() throws InterruptedException {
    // Test 300 undoes what 100 sets up, and 700 sets it up again.
    Narrowing.Check<Integer> check =
        some -> some.contains(700) || (some.contains(100) && !some.contains(300));

    assertThat(check.holdsFor(Narrowing.least(ALL, check))).isTrue();
  }
}
