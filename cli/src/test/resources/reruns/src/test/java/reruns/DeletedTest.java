package reruns;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class DeletedTest {
  @Test void edge() { assertFalse(Deleted.isOver(10)); }

  @Test
  void low() throws Exception {
    assertFalse(Deleted.isOver(5));
  }
}
