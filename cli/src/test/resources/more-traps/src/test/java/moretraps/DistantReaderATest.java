package moretraps;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import org.junit.jupiter.api.Test;

class DistantReaderATest {
    @Test
    void records() {
        assertDoesNotThrow(() -> DistantReader.record(6, 2));
    }
}
