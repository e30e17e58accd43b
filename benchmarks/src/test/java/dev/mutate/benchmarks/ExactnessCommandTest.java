package dev.mutate.benchmarks;

import static dev.mutate.benchmarks.ExactnessCommand.sample;
import static dev.mutate.benchmarks.Samples.ours;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExactnessCommandTest {
  private static final List<Mutant> MUTANTS =
      Stream.concat(
              IntStream.range(0, 50).mapToObj(i -> ours("k" + i, "killed")),
              Stream.of(ours("e", "equivalent"), ours("s1", "survived"), ours("s2", "survived")))
          .toList();

  @Test
  void takesSurvivorsThenEquivalentMutants() {
    assertThat(sample(MUTANTS, 2, 1)).extracting(Mutant::id).containsExactly("s1", "s2");
    assertThat(sample(MUTANTS, 3, 1)).extracting(Mutant::id).containsExactly("e", "s1", "s2");
  }

  @Test
  void theSeedPicksTheRest() {
    assertThat(sample(MUTANTS, 10, 1))
        .hasSize(10)
        .isEqualTo(sample(MUTANTS, 10, 1))
        .isNotEqualTo(sample(MUTANTS, 10, 2));
  }

  @Test
  void takesAllOfASmallSubject() {
    assertThat(sample(MUTANTS, 150, 1)).isEqualTo(MUTANTS);
  }
}
