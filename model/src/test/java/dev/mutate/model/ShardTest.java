package dev.mutate.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShardTest {
  private static List<Mutant> mutants(int count, Random random) {
    return IntStream.range(0, count)
        .mapToObj(
            at ->
                new Mutant(
                    Hash.hex(random.nextLong()),
                    "A",
                    "m",
                    "()V",
                    "F" + random.nextInt(3),
                    random.nextInt(9),
                    Operator.MATH,
                    "",
                    "",
                    null))
        .toList();
  }

  @Test
  void dealsEachMutantOnceAndEvenlyInWhateverOrderTheyCome() {
    Random random = new Random(1);
    for (int round = 0; round < 100; round++) {
      List<Mutant> all = mutants(random.nextInt(40), random);
      List<Mutant> shuffled = new ArrayList<>(all);
      Collections.shuffle(shuffled, random);
      int count = 1 + random.nextInt(7);
      List<Mutant> dealt = new ArrayList<>();
      for (int index = 0; index < count; index++) {
        Set<Mutant> own = new Shard(index, count).among(all);
        assertThat(own)
            .isEqualTo(new Shard(index, count).among(shuffled))
            .hasSizeBetween(all.size() / count, all.size() / count + 1);
        dealt.addAll(own);
      }
      assertThat(dealt).containsExactlyInAnyOrderElementsOf(all);
    }
  }

  @Test
  void readsWhatUsersType() {
    assertThat(Shard.parse(" 0 / 4 ")).isEqualTo(new Shard(0, 4));
    assertThatThrownBy(() -> Shard.parse("4/4")).hasMessageContaining("the last is 3/4");
    for (String text : List.of("", "1", "0/0", "-1/2", "1/99999999999", "a/b")) {
      assertThatThrownBy(() -> Shard.parse(text))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("K/N");
    }
  }
}
