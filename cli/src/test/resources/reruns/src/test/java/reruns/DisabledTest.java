package reruns;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class DisabledTest {
  @Test void edge() { assertFalse(Disabled.isOver(10)); }

  @Test
  void low() throws Exception {
    assertFalse(Disabled.isOver(5));
  }
}
