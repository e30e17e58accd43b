package dev.mutate.model;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One of the parts into which a run can be divided.
 *
 * @param index from 0
 */
public record Shard(int index, int count) {
  private static final Pattern TYPED = Pattern.compile("\\s*(\\d{1,9})\\s*/\\s*(\\d{1,9})\\s*");

  /** Reads {@code K/N}. */
  public static Shard parse(String text) {
    Matcher numbers = TYPED.matcher(text);
    if (!numbers.matches() || Integer.parseInt(numbers.group(2)) == 0) {
      throw new BadInputException(
          "--shard " + text + " is no shard. Give K/N, such as 0/4 for the first of four.");
    }
    Shard shard = new Shard(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
    if (shard.index() >= shard.count()) {
      throw new BadInputException(
          "There is no --shard %s. Shards are counted from 0, so the last is %s."
              .formatted(shard, new Shard(shard.count() - 1, shard.count())));
    }
    return shard;
  }

  /**
   * This shard's mutants. They are dealt like cards, since neighbours cost about the same. Nothing
   * but the code decides, so shards agree without a word between them.
   */
  public Set<Mutant> among(Collection<Mutant> all) {
    List<Mutant> deck =
        all.stream()
            .sorted(
                Comparator.comparing(Mutant::isIgnored)
                    .thenComparing(Mutant::file)
                    .thenComparingInt(Mutant::line)
                    .thenComparing(Mutant::id))
            .toList();
    return IntStream.iterate(index, at -> at < deck.size(), at -> at + count)
        .mapToObj(deck::get)
        .collect(Collectors.toSet());
  }

  @Override
  public String toString() {
    return index + "/" + count;
  }
}
