package shop;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class BasketTest {
  @Test
  void smallBasketsPayPostage() {
    assertEquals(7, new Basket(java.util.List.of(3, 4, -1)).total());
    assertEquals(4, new Basket(java.util.List.of(3)).postage());
  }
}
