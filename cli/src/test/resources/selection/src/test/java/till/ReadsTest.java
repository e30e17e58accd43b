package till;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class ReadsTest {
    @Test void charges() { assertEquals(18, Till.charge(6)); }

    @Test void staysAbove() { assertTrue(Till.fee(10) >= Till.floor); }
}
