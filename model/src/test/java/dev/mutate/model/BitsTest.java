package dev.mutate.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BitsTest {
  @Test
  void givesBackSparseAndDenseSets() {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      BitSet numbers = new BitSet();
      random.ints(random.nextInt(60), 0, 1 + random.nextInt(2000)).forEach(numbers::set);

      assertThat(new Bits(numbers).toBitSet()).isEqualTo(numbers);
    }
  }
}
