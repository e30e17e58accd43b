package moretraps;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.Rule;
import org.junit.rules.ExternalResource;

public class TearDownRuleTest {
    private int capacity;

    @Rule
    public final ExternalResource hall = new ExternalResource() {
        @Override
        protected void before() {
            capacity = TearDown.capacity(8);
        }
    };

    @org.junit.Test
    public void hasSeats() {
        assertEquals(32, capacity);
    }
}
