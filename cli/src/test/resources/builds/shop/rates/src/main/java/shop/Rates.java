package shop;

public class Rates {
  public static int taxed(int net) {
    return net + 2;
  }

  public static int unused(int net) {
    return net - 2;
  }
}
