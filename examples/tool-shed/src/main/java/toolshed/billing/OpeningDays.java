package toolshed.billing;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;

public class OpeningDays {
  private final List<DayOfWeek> closedOn;

  public OpeningDays(List<DayOfWeek> closedOn) {
    this.closedOn = List.copyOf(closedOn);
  }

  public boolean isOpen(LocalDate day) {
    return !closedOn.contains(day.getDayOfWeek());
  }

  public LocalDate onOrAfter(LocalDate day) {
    LocalDate open = day;
    while (!isOpen(open)) {
      open = open.plusDays(1);
    }
    return open;
  }

  /** The open days after the first date, up to and including the second. */
  public int between(LocalDate after, LocalDate until) {
    int days = 0;
    for (LocalDate day = after.plusDays(1); !day.isAfter(until); day = day.plusDays(1)) {
      if (isOpen(day)) {
        days++;
      }
    }
    return days;
  }
}
