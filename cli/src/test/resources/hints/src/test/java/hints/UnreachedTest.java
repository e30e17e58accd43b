package hints;

import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import org.junit.jupiter.api.Test;

class UnreachedTest {
  @Test void aPurchase() { assertEquals(20, Unreached.price(2, null)); }
  @Test void price() { assertEquals(900, Unreached.price(90, null)); }
  @Test void parse() { assertEquals(4, Unreached.parse("4")); }
  @Test void first() { assertThrows(IndexOutOfBoundsException.class, () -> Unreached.first(List.of())); }
  @Test void day() { assertEquals("one", Unreached.day(1)); assertEquals("many", Unreached.day(9)); }
  @Test void count() { assertEquals(0, Unreached.count(List.of())); }
}
