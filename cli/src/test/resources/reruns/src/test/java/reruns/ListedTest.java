package reruns;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class ListedTest {
  @Test
  void low() {
    assertFalse(Listed.isOver(5 * new java.io.File("data/plugins").list().length));
  }
}
