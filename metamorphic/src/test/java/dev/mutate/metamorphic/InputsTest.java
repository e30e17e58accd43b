package dev.mutate.metamorphic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.junit.jupiter.api.Test;

class InputsTest {
  private static <T> List<T> drawn(Arbitrary<T> values, int count) {
    List<T> drawn = new ArrayList<>();
    Finding finding =
        Relation.named("draws")
            .given(values)
            .on(drawn::add)
            .satisfies(added -> added)
            .tries(count)
            .check(1);
    assertThat(finding.status()).isEqualTo(Finding.Status.HOLDS);
    return drawn;
  }

  @Test
  void aRangeGivesItsBoundsAndSamplesThatFavourThem() {
    Range<Integer> range = Range.ofInts(1, 1_000_000, 4711);

    assertThat(drawn(range.innerBounds(), 50)).containsOnly(1, 2, 999_999, 1_000_000);
    assertThat(drawn(range.outerBounds(), 50)).containsOnly(0, 1_000_001);
    assertThat(drawn(range.samples(), 200))
        .contains(1, 4711, 1_000_000)
        .allMatch(each -> each >= 1 && each <= 1_000_000);
  }

  @Test
  void boundsDoNotWrapAround() {
    assertThat(drawn(Range.ofInts(0, Integer.MAX_VALUE).outerBounds(), 20)).containsOnly(-1);
    assertThat(drawn(Range.ofLongs(Long.MAX_VALUE, Long.MAX_VALUE).innerBounds(), 20))
        .containsOnly(Long.MAX_VALUE);
    assertThatThrownBy(Range.ofInts(Integer.MIN_VALUE, Integer.MAX_VALUE)::outerBounds)
        .hasMessageContaining("no outer bounds");
    assertThatThrownBy(() -> Range.ofInts(1, 5, 9))
        .hasMessageContaining("typical values between them");
  }

  @Test
  void doublesSpreadOverTheOrdersOfMagnitude() {
    assertThat(drawn(Range.ofDoubles(-1, 1000).samples(), 300))
        .allMatch(each -> each >= -1 && each <= 1000)
        .anyMatch(each -> each > 0 && each < 1e-6)
        .anyMatch(each -> each > 500 && each < 999);
    assertThat(drawn(Range.ofDoubles(0, 1).outerBounds(), 20))
        .containsOnly(-Double.MIN_VALUE, Math.nextUp(1.0));
  }

  @Test
  void everyPairOfPartitionsIsCovered() {
    Random random = new Random(1);
    for (int round = 0; round < 30; round++) {
      List<Integer> sizes = random.ints(2 + random.nextInt(5), 1, 6).boxed().toList();
      List<List<Integer>> rows = AllPairs.rows(sizes);
      for (int one = 0; one < sizes.size(); one++) {
        for (int other = 0; other < one; other++) {
          assertThat(pairs(rows, one, other))
              .as("%s", sizes)
              .isEqualTo(sizes.get(one) * (long) sizes.get(other));
        }
      }
    }
    assertThat(AllPairs.rows(List.of(3, 3, 3, 3, 3, 3))).hasSizeLessThan(20);
  }

  private static long pairs(List<List<Integer>> rows, int one, int other) {
    return rows.stream().map(row -> List.of(row.get(one), row.get(other))).distinct().count();
  }

  @Test
  void aViolationNamesItsPartitions() {
    Partitions<String> text =
        Partitions.of("text", "empty", Arbitraries.just("")).and("word", Arbitraries.of("ab"));
    Partitions<Integer> place =
        Partitions.of("place", "start", Arbitraries.just(0)).and("later", Arbitraries.of(1, 2));

    Finding finding =
        Relation.named("cuts")
            .given(Partitions.allPairs(text, place))
            .on(row -> row.get(text).substring(row.get(place)))
            .satisfies(rest -> rest.length() <= 2)
            .tries(4)
            .check(1);

    assertThat(finding.evidence())
        .first()
        .isEqualTo("input: text (empty) = \"\", place (later) = 1");
  }
}
