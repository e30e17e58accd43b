package reruns;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class AddedTest {
  // room
  @Test
  void low() throws Exception {
    assertFalse(Added.isOver(5));
  }
}
