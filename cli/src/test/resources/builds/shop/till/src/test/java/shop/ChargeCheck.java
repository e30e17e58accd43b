package shop;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class ChargeCheck {
  /** No other test class has run in this JVM. */
  @BeforeAll
  static void isAlone() {
    Object other = System.getProperties().put("owner", "charge");
    assertTrue(other == null || other.equals("charge"));
  }

  @Test
  void charges() {
    assertEquals("Ely GBP 7", System.getProperty("town") + " " + System.getProperty("currency") + " " + System.getenv("TILL"));
    assertEquals(17, Till.charge(Carts.price()));
  }

  @Test
  @Tag("slow")
  void isLeftOutByItsTag() {
    fail();
  }
}
