package shop;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class BrokenCheck {
  @Test
  void isLeftOutByItsName() {
    fail();
  }
}
