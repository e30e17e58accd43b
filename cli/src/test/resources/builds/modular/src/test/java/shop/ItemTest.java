package shop;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class ItemTest {
  @Test
  void addsTheTaxThatTheModuleProvides() throws Exception {
    Item item = Item.builder().name("tea").net(50).build();
    byte[] expected = ItemTest.class.getResourceAsStream("gross.txt").readAllBytes();

    assertEquals("shop", Item.class.getModule().getName());
    assertTrue(item.gross() >= Integer.parseInt(new String(expected).strip()));
    assertFalse(item.isDear());
  }
}
