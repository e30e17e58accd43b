package moretraps;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.AfterAll;

class TearDownTest extends SuccessorContract {
    @AfterAll
    static void nothingIsLeftOpen() {
        assertEquals(0, TearDown.remaining(2, 2));
    }
}
