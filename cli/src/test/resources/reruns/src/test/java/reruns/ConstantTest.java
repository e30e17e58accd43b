package reruns;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class ConstantTest {
  @Test
  void low() throws Exception {
    assertFalse(Constant.isOver(5));
  }
}
