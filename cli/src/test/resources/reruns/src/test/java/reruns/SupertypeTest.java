package reruns;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class SupertypeTest {
  @Test
  void low() {
    assertFalse(Supertype.isOver(new Supertype.Item(), 5));
  }
}
