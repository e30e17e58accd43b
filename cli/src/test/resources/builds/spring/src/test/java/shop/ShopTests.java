package shop;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

@org.springframework.boot.test.context.SpringBootTest
class ShopTests {
  @Test
  void addsTheTaxThatTheBuildFillsIn(@org.springframework.beans.factory.annotation.Autowired Shop shop) {
    assertEquals(7, shop.gross(5));
  }
}
