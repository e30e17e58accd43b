package studybuddy;

import java.util.Optional;

/** Free time on one day, from the start of one hour to the start of a later one. */
public record Slot(int start, int end) {
  public Slot {
    if (start < 0 || end > 24) {
      throw new IllegalArgumentException("A slot must lie within one day");
    }
    if (start >= end) {
      throw new IllegalArgumentException("A slot must end after it starts");
    }
  }

  public int hours() {
    return end - start;
  }

  /** The time that both slots cover. */
  public Optional<Slot> overlap(Slot other) {
    int from = Math.max(start, other.start);
    int to = Math.min(end, other.end);
    if (from < to) {
      return Optional.of(new Slot(from, to));
    }
    return Optional.empty();
  }
}
