package moretraps;

/** One of the two tests fails at random. It must kill nothing, and the other must still kill. */
final class Flaky {
    static int area(int width, int height) {
        return width * height; // expect: math=killed
    }

    static int edge(int width, int height) {
        return width + height; // expect: math=survived
    }
}
