package moretraps;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class CacheHitTest {
    @Test
    void greets() {
        assertEquals("hello", CacheHit.greeting());
    }
}
