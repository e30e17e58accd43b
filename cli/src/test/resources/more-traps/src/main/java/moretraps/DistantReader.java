package moretraps;

/** One test class writes a static field, and another, which runs none of this code, reads it. */
final class DistantReader {
    static int total;

    static void record(int price, int count) {
        total = price * count; // expect: math=killed
    }
}
