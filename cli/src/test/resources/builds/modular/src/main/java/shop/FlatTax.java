package shop;

public class FlatTax implements Tax {
  private static final int RATE = rate(8);

  private static int rate(int base) {
    return base + 2;
  }

  @Override
  public int on(int net) {
    return net / RATE;
  }
}
