package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class ShopTest {
    @Test
    void ships() {
        assertTrue(Prices.shipsFree(900_000));
        assertFalse(Prices.shipsFree(200));
    }

    @Test
    void fills() {
        Basket basket = Basket.builder().room(5).build();
        basket.add("tea");
        assertFalse(basket.isFull());
    }

    @Test
    void startsLow() {
        assertEquals(0, Unruly.level());
    }

    @Test
    void taxes() {
        assertEquals(7, Tax.rate(false));
        assertEquals(0, Tax.bonus());
    }
}
