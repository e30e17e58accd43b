package dev.mutate.equivalence.machine;

import static java.util.Objects.requireNonNull;

import dev.mutate.equivalence.values.Facts;
import dev.mutate.equivalence.values.Term;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The heap, as the chain of what may have changed it. A read is named by the last change that can
 * concern it, so two reads with none between them are one value. Like the JIT compiler, this takes
 * it that other threads write only across a volatile access, a lock or an unknown call.
 */
public final class Memory {
  /** The region of all that a collection or a string builder holds. */
  static final String CONTENTS = "contents";

  /**
   * One cell.
   *
   * @param region a field, or the elements of one type of array; other regions never overlap it
   * @param path the object, if any, and then the index, if any
   */
  record Cell(Object region, List<Term> path) {}

  private record Store(Cell cell, Term value) {}

  private final @Nullable Memory before;
  private final int depth;
  private final Term version;
  private final Regions changed;
  private final @Nullable Store store;

  private Memory(@Nullable Memory before, Term version, Regions changed, @Nullable Store store) {
    this.before = before;
    depth = before == null ? 0 : before.depth + 1;
    this.version = version;
    this.changed = changed;
    this.store = store;
  }

  static Memory atEntry(Term version) {
    return new Memory(null, version, Regions.ALL, null);
  }

  Term version() {
    return version;
  }

  public Memory changing(Regions regions, Term next) {
    return regions.equals(Regions.NONE) ? this : new Memory(this, next, regions, null);
  }

  Memory storing(Cell cell, Term value, Term next) {
    return new Memory(this, next, Regions.of(cell.region()), new Store(cell, value));
  }

  /** The last change that can concern a cell. */
  Memory lastChange(Cell cell) {
    Memory change = this;
    while (!change.changed.contains(cell.region())) {
      change = requireNonNull(change.before);
    }
    return change;
  }

  /** What this change stored, if it was a store to that very cell. */
  @Nullable Term stored(Cell cell, Facts facts) {
    if (store == null) {
      return null;
    }
    List<Term> path = store.cell().path();
    return IntStream.range(0, path.size())
            .allMatch(i -> facts.same(path.get(i), cell.path().get(i)))
        ? store.value()
        : null;
  }

  /** The last memory that both come from. */
  public Memory lastCommon(Memory other) {
    Memory a = this;
    Memory b = other;
    while (!a.equals(b)) {
      if (a.depth >= b.depth) {
        a = requireNonNull(a.before);
      } else {
        b = requireNonNull(b.before);
      }
    }
    return a;
  }

  public Regions changedSince(Memory earlier) {
    Regions regions = Regions.NONE;
    for (Memory each = this; !each.equals(earlier); each = requireNonNull(each.before)) {
      regions = regions.union(each.changed);
    }
    return regions;
  }
}
