package moretraps;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class OnlySlowerTest {
    @Test
    void pauses() throws InterruptedException {
        assertTrue(OnlySlower.pause(40));
    }

    @Test
    void spins() {
        assertTrue(OnlySlower.spin(10_000));
    }
}
