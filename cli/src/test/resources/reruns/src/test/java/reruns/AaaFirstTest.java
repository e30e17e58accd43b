package reruns;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class AaaFirstTest {
  @Test
  void loadsTheTable() {
    assertNotNull(Initialized.Table.LIMITS);
  }

  @Test void fillsTheCache() { Cached.limit(); }

  @Test
  void opensTheGate() {
    Leaky.open(3);
  }
}
