package reruns;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class OverriddenTest {
  @Test
  void doubles() {
    assertEquals(6, new Overridden.Child().twice(3));
  }
}
