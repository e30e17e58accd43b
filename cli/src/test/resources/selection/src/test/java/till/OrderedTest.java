package till;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

@TestMethodOrder(MethodOrderer.MethodName.class)
class OrderedTest {
    @Test void first() {}

    @Nested class Later {
        @Test void second() { assertEquals(1, Till.ordered(1)); }
    }
}
