package moretraps;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class LeftRunningTest {
    @Test
    void polls() throws InterruptedException {
        assertFalse(LeftRunning.isBusy);
        assertTrue(LeftRunning.poll(5) > 0);
    }
}
