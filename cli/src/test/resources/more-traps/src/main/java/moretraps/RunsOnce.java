package moretraps;

/** The test passes only the first time in a JVM, so any second run looks like a kill. */
final class RunsOnce {
    private static int issued;

    static int ticket() {
        issued = 1 + issued; // expect: math=killed
        return issued;
    }

    static int spare(int seats) {
        return seats + 2; // expect: math=survived
    }
}
