package moretraps;

/** The table is built once with the hash. Switching the mutant on later loses every key; a real edit loses none. */
final class HashedTable {
    private static final String[] SLOTS = new String[64];

    static {
        SLOTS[slot(5)] = "five";
    }

    static String find(int key) {
        return SLOTS[slot(key)];
    }

    private static int slot(int key) {
        return key + 3; // expect: math=survived return-constant=survived
    }
}
