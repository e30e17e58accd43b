package till;

/** Each method's comment lists the tests that kill its mutants; a + joins those of one kill. */
public final class Till {
    private static final int[] COINS = {coin(1)};
    static int floor;
    static int rate;

    // killers: PlainTest#cheap PlainTest#slow
    public static int twice(int n) { return n * 2; }

    // killers: PlainTest#rows PlainTest#slow
    public static int half(int n) { return n / 2; }

    // killers: PlainTest$Inner#größe
    public static int nested(int n) { return n; }

    // killers: HeirTest#inherited
    public static int inherited(int n) { return n; }

    // killers: HeirTest/till.Contract$Deep#deep
    public static int deep(int n) { return n; }

    // killers: OrderedTest
    public static int ordered(int n) { return n; }

    // killers: RowsTest
    public static int vintage(int n) { return n; }

    // killers: ReadsTest#charges
    public static int charge(int n) { return n * rate; }

    // killers: ReadsTest#staysAbove+AheadTest#setsFloor
    public static int fee(int n) { return n + 2; }

    // killers: CoinTest#first CoinTest#second
    private static int coin(int n) { return n; }

    // killers: CoinTest#first CoinTest#second
    public static int coins() { return COINS[0]; }

    // killers: PlainTest#cheap PlainTest#loops
    public static int step(int n) { return n; }
}
