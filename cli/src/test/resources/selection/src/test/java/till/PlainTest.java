package till;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainTest {
    @Test void cheap() { assertEquals(6, Till.twice(3)); assertEquals(1, Till.step(1)); }

    @Test void slow() throws Exception {
        assertEquals(6, Till.twice(3));
        assertEquals(3, Till.half(6));
        new java.util.concurrent.Semaphore(0).tryAcquire(100, java.util.concurrent.TimeUnit.MILLISECONDS);
    }

    @ParameterizedTest @ValueSource(ints = {0, 4}) void rows(int n) { assertEquals(n, Till.half(2 * n)); }

    @Test void rows() {}

    @Test void loops() { for (int n = 0; n < 3; n += Till.step(1)) {} }

    @Test void assertsNothing() { Till.twice(3); }

    @Test @Disabled void disabled() { fail(); }

    @Nested class Inner {
        @Test void größe() { assertEquals(1, Till.nested(1)); }

        @Test void idle() {}
    }
}
