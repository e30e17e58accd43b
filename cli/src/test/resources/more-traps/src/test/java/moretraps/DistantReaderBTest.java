package moretraps;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class DistantReaderBTest {
    @Test
    void seesTheTotal() {
        assertEquals(12, DistantReader.total);
    }
}
