package reruns;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class BystanderTest {
  @Test
  void low() throws Exception {
    assertFalse(Bystander.isOver(10));
  }
}
