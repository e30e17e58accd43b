package moretraps;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class HaltsTest {
    @Test
    void goesOn() {
        assertEquals("fine", Halts.check(false));
    }
}
