package till;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

abstract class Contract {
    @Test void inherited() { assertEquals(1, Till.inherited(1)); }

    @Nested class Deep {
        @Test void deep() { assertEquals(1, Till.deep(1)); }

        @Test void idle() {}
    }
}
