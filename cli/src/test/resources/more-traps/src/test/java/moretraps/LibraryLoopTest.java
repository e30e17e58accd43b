package moretraps;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class LibraryLoopTest {
    @Test
    void counts() {
        assertTrue(LibraryLoop.count(5) > 0);
    }
}
