package moretraps;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import org.junit.jupiter.api.Test;

class LoadedEarlierATest {
    @Test
    void loads() {
        assertDoesNotThrow(LoadedEarlier::load);
    }
}
