package moretraps;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class HandedOnATest {
    @Test
    void writes() throws IOException {
        assertTrue(Files.exists(Files.writeString(Path.of("handed-on.tmp"), "16")));
    }
}
