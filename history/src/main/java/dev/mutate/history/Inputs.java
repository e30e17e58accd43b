package dev.mutate.history;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToLongBiFunction;
import java.util.stream.Stream;

/**
 * Numbers one module's inputs, so that a set of them is a {@link BitSet}. A number stands for one
 * version for as long as anything stored refers to it. Any thread may call this.
 */
public final class Inputs {
  private record Key(Input.Kind kind, String name) {}

  private final ToLongBiFunction<Input.Kind, String> present;
  private final Map<Integer, Input> byNumber;
  private final Map<Key, Integer> current = new HashMap<>();
  private final BitSet taken = new BitSet();
  private final BitSet changed = new BitSet();

  Inputs(Map<Integer, Input> stored, ToLongBiFunction<Input.Kind, String> present) {
    this.present = present;
    byNumber = new HashMap<>(stored);
    stored.forEach(
        (number, input) -> {
          taken.set(number);
          if (present.applyAsLong(input.kind(), input.name()) == input.hash()) {
            current.put(new Key(input.kind(), input.name()), number);
          } else {
            changed.set(number);
          }
        });
  }

  /** The number of today's version. */
  public synchronized int number(Input.Kind kind, String name) {
    return current.computeIfAbsent(
        new Key(kind, name),
        key -> {
          int number = taken.nextClearBit(0);
          byNumber.put(number, new Input(kind, name, present.applyAsLong(kind, name)));
          taken.set(number);
          return number;
        });
  }

  public synchronized Input get(int number) {
    return requireNonNull(byNumber.get(number));
  }

  public boolean areUnchanged(BitSet numbers) {
    return !numbers.intersects(changed);
  }

  public boolean isUnchanged(int number) {
    return !changed.get(number);
  }

  /** Those that are no longer as they were. */
  public Stream<Input> changedAmong(BitSet numbers) {
    return numbers.stream().filter(changed::get).mapToObj(this::get);
  }
}
