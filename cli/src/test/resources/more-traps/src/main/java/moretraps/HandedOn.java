package moretraps;

/** One test class leaves a file for the next to delete, and another leaves one to be deleted on exit. */
final class HandedOn {
    static int width(int columns) {
        return columns * 8; // expect: math=killed
    }

    static int height(int rows) {
        return rows * 8; // expect: math=killed
    }
}
