package moretraps;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.junit.jupiter.api.Test;

class FlakyTest {
    @Test
    void sometimesFails() {
        assertEquals(12, Flaky.area(6, 2));
        assertEquals(8, Flaky.edge(6, 2));
        assertTrue(new Random().nextBoolean());
    }

    @Test
    void alwaysPasses() {
        assertEquals(12, Flaky.area(6, 2));
        assertTrue(Flaky.edge(6, 2) > 0);
    }
}
