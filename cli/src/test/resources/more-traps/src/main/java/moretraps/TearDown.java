package moretraps;

/** Reached only from {@code @AfterAll}, from a JUnit 4 rule, or from an inherited, repeated test. */
final class TearDown {
    static int remaining(int opened, int closed) {
        return opened - closed; // expect: math=killed
    }

    static int capacity(int rows) {
        return rows * 4; // expect: math=killed
    }

    static int next(int number) {
        return number + 1; // expect: math=killed
    }
}
