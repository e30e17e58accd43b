package moretraps;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class LeakedPortTest {
    @Test
    void serves() throws IOException {
        assertTrue(LeakedPort.serve(Integer.getInteger("traps.otherPort"), 5) > 0);
    }
}
