package till;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class CoinTest {
    @Test void first() { assertEquals(1, Till.coins()); }

    @Test void second() { assertTrue(Till.coins() > 0); }
}
