package moretraps;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class HandedOnBTest {
    @Test
    void reads() throws IOException {
        assertEquals(Files.readString(Path.of("handed-on.tmp")), String.valueOf(HandedOn.width(2)));
        Files.delete(Path.of("handed-on.tmp"));
    }
}
