package till;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class AheadTest {
    @Test void setsFloor() { Till.floor = 11; }

    @Test void setsRate() { Till.rate = 3; }
}
