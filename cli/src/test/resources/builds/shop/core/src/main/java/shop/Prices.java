package shop;

public class Prices {
  public static int total(int price, int count) {
    return price * count;
  }

  public static int reduced(int price) {
    return price - 5;
  }

  public static int bonus(int price) {
    return price / 10;
  }
}
