package reruns;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class CachedTest {
  @Test
  void ten() {
    assertEquals(10, Cached.limit());
  }
}
