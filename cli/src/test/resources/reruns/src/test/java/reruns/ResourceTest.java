package reruns;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class ResourceTest {
  @Test
  void low() throws Exception {
    byte[] text = getClass().getResourceAsStream("low.txt").readAllBytes();
    assertFalse(Resource.isOver(Integer.parseInt(new String(text).strip())));
  }
}
