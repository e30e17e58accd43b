package reruns;

import static org.junit.jupiter.api.Assertions.*;

import java.nio.file.*;
import org.junit.jupiter.api.*;

class AbsentFileTest {
  @Test
  void low() {
    assertFalse(AbsentFile.isOver(Files.exists(Path.of("data/edge")) ? 10 : 5));
  }
}
