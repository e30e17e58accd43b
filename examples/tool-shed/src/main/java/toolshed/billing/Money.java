package toolshed.billing;

public final class Money {
  private Money() {}

  public static String format(int cents) {
    int amount = Math.abs(cents);
    return "%s%d.%02d".formatted(cents < 0 ? "-" : "", amount / 100, amount % 100);
  }

  /** The desk has no coins below five cents. */
  public static int roundToCoins(int cents) {
    return (cents + 2) / 5 * 5;
  }
}
