package reruns;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class InitializedTest {
  @Test
  void low() throws Exception {
    assertFalse(Initialized.isOver(5));
  }
}
