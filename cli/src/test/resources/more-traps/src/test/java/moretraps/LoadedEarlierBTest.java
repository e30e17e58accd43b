package moretraps;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class LoadedEarlierBTest {
    @Test
    void reads() {
        assertEquals(7, LoadedEarlier.first());
    }
}
