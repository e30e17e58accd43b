package moretraps;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class NeedsEarlierClassBTest {
    @Test
    void charges() {
        assertEquals(30, NeedsEarlierClass.fee(10));
        NeedsEarlierClass.rate = 0;
    }
}
