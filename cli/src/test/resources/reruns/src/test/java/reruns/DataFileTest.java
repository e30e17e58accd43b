package reruns;

import static org.junit.jupiter.api.Assertions.*;

import java.nio.file.*;
import org.junit.jupiter.api.*;

class DataFileTest {
  @Test
  void low() throws Exception {
    assertFalse(DataFile.isOver(Integer.parseInt(Files.readString(Path.of("data/low.txt")).strip())));
  }
}
