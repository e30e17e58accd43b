package shop;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class PricesTest {
  @Test
  void multiplies() {
    assertEquals(60, Prices.total(Carts.price(), 3));
    Prices.reduced(20);
  }
}
