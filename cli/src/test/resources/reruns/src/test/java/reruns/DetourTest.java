package reruns;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class DetourTest {
  @Test
  void one() {
    assertEquals("one", Detour.name(1));
  }
}
