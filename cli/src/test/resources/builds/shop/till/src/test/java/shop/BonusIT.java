package shop;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class BonusIT {
  @Test
  void givesATenth() {
    assertEquals("winter", System.getProperty("season"));
    assertEquals(3, Prices.bonus(30));
  }
}
