package reruns;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class HelpedTest {
  @Test
  void low() throws Exception {
    assertFalse(Helped.isOver(Values.low()));
  }
}
