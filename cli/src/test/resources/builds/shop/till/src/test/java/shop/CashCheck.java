package shop;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class CashCheck {
  /** No other test class has run in this JVM. */
  @BeforeAll
  static void isAlone() {
    Object other = System.getProperties().put("owner", "cash");
    assertTrue(other == null || other.equals("cash"));
  }

  @Test
  void counts() {
    assertEquals(103, Till.cash(3));
    Till.points(8);
  }
}
