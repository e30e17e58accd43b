package moretraps;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class LeftoverFileTest {
    @Test
    void writesANewFile() throws IOException {
        Path file = Files.createFile(Path.of("leftover.tmp"));
        Files.writeString(file, LeftoverFile.line(6, 2));
        assertEquals("12 true", Files.readString(file));
        Files.delete(file);
    }
}
