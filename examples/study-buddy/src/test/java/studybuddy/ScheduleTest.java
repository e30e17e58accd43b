package studybuddy;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class ScheduleTest {
  @Test
  void mergesOverlappingSlots() {
    Schedule schedule = Schedule.of(new Slot(9, 11), new Slot(10, 13));
    assertEquals(List.of(new Slot(9, 13)), schedule.slots());
  }

  @Test
  void keepsSeparateSlotsApart() {
    Schedule schedule = Schedule.of(new Slot(9, 11), new Slot(14, 17));
    assertEquals(List.of(new Slot(9, 11), new Slot(14, 17)), schedule.slots());
    assertEquals(5, schedule.hours());
  }

  @Test
  void findsSharedTime() {
    Schedule mine = Schedule.of(new Slot(9, 12), new Slot(14, 18));
    Schedule theirs = Schedule.of(new Slot(11, 16));
    assertEquals(List.of(new Slot(11, 12), new Slot(14, 16)), mine.sharedWith(theirs).slots());
  }
}
