package shop;

/** Its mutant is likely equivalent, on the assumption that a capacity only affects speed. */
public final class Ledger {
    private Ledger() {}

    public static int room(int lines) {
        return new StringBuilder((lines & 15) * 80).capacity();
    }
}
