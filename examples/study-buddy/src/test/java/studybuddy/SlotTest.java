package studybuddy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlotTest {
  @ParameterizedTest
  @CsvSource({"9, 12, 3", "0, 24, 24"})
  void countsItsHours(int start, int end, int hours) {
    assertEquals(hours, new Slot(start, end).hours());
  }

  @ParameterizedTest
  @CsvSource({"-1, 8", "20, 25", "12, 9", "9, 9"})
  void rejectsImpossibleTimes(int start, int end) {
    assertThrows(IllegalArgumentException.class, () -> new Slot(start, end));
  }

  @Test
  void overlapIsTheCommonPart() {
    assertEquals(Optional.of(new Slot(10, 12)), new Slot(9, 12).overlap(new Slot(10, 14)));
  }

  @Test
  void slotsBackToBackDoNotOverlap() {
    assertEquals(Optional.empty(), new Slot(9, 12).overlap(new Slot(12, 14)));
  }
}
