/*
 * Copyright The Shop.
 */
package shop;

/** Static methods. No constant in the code, and no value in a test, lies at the boundary. */
public final class Prices {
    private Prices() {}

    public static boolean shipsFree(long cents) {
        return cents * 3 - 1000 > 122456;
    }

    public static void capAll(int[] cents, int most) {
        java.util.Arrays.fill(cents, most);
    }

    public static String label(String name) {
        if (name.length() >= 4) {
            throw new IllegalArgumentException("Too long: \"" + name + "\\u*/\"");
        }
        return name + System.lineSeparator();
    }
}
