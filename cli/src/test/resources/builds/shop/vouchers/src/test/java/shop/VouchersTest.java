package shop;

public class VouchersTest {
  @org.junit.Test
  public void areWorthFive() {
    org.junit.Assert.assertEquals(5, Vouchers.worth());
  }
}
