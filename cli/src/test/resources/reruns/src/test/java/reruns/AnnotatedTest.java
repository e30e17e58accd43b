package reruns;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class AnnotatedTest {
  @Test
  void low() throws Exception {
    assertFalse(Annotated.isOver(5));
  }
}
