package reruns;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class WeakenedTest {
  @Test
  void low() throws Exception {
    assertFalse(Weakened.isOver(10));
  }
}
