package shop;

public class Carts {
  public static int price() {
    return 20;
  }
}
