package moretraps;

/** Alone, the second test fails under the mutant. In the suite, the first class has loaded the data for it. */
final class LoadedEarlier {
    private static int[] data;

    static void load() {
        data = new int[] {7};
    }

    static int first() {
        if (data == null) { // expect: negate=survived
            load(); // expect: remove-call=not-covered
        }
        return data[0];
    }
}
