package moretraps;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class RunsOnceTest {
    private static int runs;

    @Test
    void startsAtOne() {
        assertTrue(RunsOnce.spare(5) > 0);
        assertEquals(1, ++runs);
        assertEquals(1, RunsOnce.ticket());
        assertEquals(2, RunsOnce.ticket());
    }
}
