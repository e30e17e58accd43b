package shop;

public class Till {
  private static final int FLOAT = opening(50);

  private static int opening(int notes) {
    return notes * 2;
  }

  public static int charge(int price) {
    return Rates.taxed(Prices.reduced(price));
  }

  public static int cash(int takings) {
    return FLOAT + takings;
  }

  public static int points(int price) {
    return price >> 1;
  }
}
