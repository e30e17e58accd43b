package moretraps;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class NeedsEarlierClassATest {
    @Test
    void setsTheRate() {
        assertEquals(3, NeedsEarlierClass.rate = 3);
    }
}
