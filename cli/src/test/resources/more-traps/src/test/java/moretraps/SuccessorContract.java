package moretraps;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.RepeatedTest;

abstract class SuccessorContract {
    @RepeatedTest(2)
    void counts() {
        assertEquals(4, TearDown.next(3));
    }
}
