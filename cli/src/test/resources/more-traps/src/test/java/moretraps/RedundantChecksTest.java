package moretraps;

import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class RedundantChecksTest {
    @Test
    void takesOnlyRealNames() {
        RedundantChecks.open("notes");
        assertThrows(IllegalArgumentException.class, () -> RedundantChecks.open(""));
    }
}
