/*
 * Copyright The Shop.
 */
package shop;

/** A setting that a test must put back, and a table that is made once. */
public final class Tax {
    private static final int[] RATES = {7, Integer.parseInt("10") + 9};
    private static int bonus;

    private Tax() {}

    public static int rate(boolean isFull) {
        return isFull ? RATES[1] : RATES[0];
    }

    public static void setBonus(int percent) {
        bonus = percent + 1;
    }

    public static void reset() {
        bonus = 0;
    }

    public static int bonus() {
        return bonus;
    }
}
