package dev.mutate.search.varying;

import dev.mutate.search.script.Kind;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Tuple;

/** The search's randomness, with jqwik's generators for new literals. Needs a jqwik session. */
public final class Dice {
  private static final int SIZE = 100;
  private static final double EDGE_CASES = 0.1;

  private final Random random;
  private final RandomGenerator<Integer> small =
      Arbitraries.integers().between(-2, 12).generator(SIZE);
  private final RandomGenerator<Integer> ints = Arbitraries.integers().generator(SIZE, true);
  private final RandomGenerator<Long> longs = Arbitraries.longs().generator(SIZE, true);
  private final RandomGenerator<Double> fractions =
      Arbitraries.doubles().between(-2, 10).ofScale(1).generator(SIZE, true);
  private final RandomGenerator<Character> letters =
      Arbitraries.frequencyOf(
              Tuple.of(10, Arbitraries.of('a', 'b', 'c')),
              Tuple.of(3, Arbitraries.of(' ', ' ', 'A', '0', '1')),
              Tuple.of(3, Arbitraries.chars().range(' ', '~')),
              Tuple.of(1, Arbitraries.of('\n', '\t', '\r', '\u00e9', '\u20ac')))
          .generator(SIZE);

  public Dice(long seed) {
    random = new Random(seed);
  }

  public int below(int bound) {
    return random.nextInt(bound);
  }

  public boolean oneIn(int count) {
    return random.nextInt(count) == 0;
  }

  public <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Mostly one of the first. */
  public <T> T pickEarly(List<T> choices) {
    return choices.get(random.nextInt(1 + random.nextInt(choices.size())));
  }

  public void shuffle(List<?> items) {
    Collections.shuffle(items, random);
  }

  Number number(Kind kind) {
    if (random.nextDouble() < EDGE_CASES) {
      return kind == Kind.LONG
          ? (Number) longs.next(random).value()
          : (Number) ints.next(random).value();
    }
    return kind.isFractional()
        ? (Number) fractions.next(random).value()
        : (Number) small.next(random).value();
  }

  char letter() {
    return letters.next(random).value();
  }

  String text(int length) {
    StringBuilder text = new StringBuilder();
    while (text.length() < length) {
      text.append(letter());
    }
    return text.toString();
  }
}
