package reruns;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class CalleeTest {
  @Test
  void low() throws Exception {
    assertFalse(Callee.isOver(5));
  }
}
