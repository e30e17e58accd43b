package studybuddy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A day's free time, as slots in order that neither overlap nor touch. */
public record Schedule(List<Slot> slots) {
  public Schedule {
    slots = merge(slots);
  }

  public static Schedule of(Slot... slots) {
    return new Schedule(List.of(slots));
  }

  private static List<Slot> merge(List<Slot> slots) {
    List<Slot> sorted = new ArrayList<>(slots);
    sorted.sort(Comparator.comparingInt(Slot::start));
    List<Slot> merged = new ArrayList<>();
    for (Slot next : sorted) {
      int last = merged.size() - 1;
      if (last >= 0 && next.start() <= merged.get(last).end()) {
        Slot open = merged.get(last);
        merged.set(last, new Slot(open.start(), Math.max(open.end(), next.end())));
      } else {
        merged.add(next);
      }
    }
    return List.copyOf(merged);
  }

  /** The time that is free in both schedules. */
  public Schedule sharedWith(Schedule other) {
    List<Slot> shared = new ArrayList<>();
    for (Slot mine : slots) {
      for (Slot theirs : other.slots) {
        mine.overlap(theirs).ifPresent(shared::add);
      }
    }
    return new Schedule(shared);
  }

  public int hours() {
    int hours = 0;
    for (Slot slot : slots) {
      hours += slot.hours();
    }
    return hours;
  }
}
