package moretraps;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class HashedTableTest {
    @Test
    void findsAKey() {
        assertEquals("five", HashedTable.find(5));
    }
}
