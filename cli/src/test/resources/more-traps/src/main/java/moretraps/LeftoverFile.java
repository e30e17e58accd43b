package moretraps;

/** A killed mutant stops the test before it deletes its file, which then fails it without any mutant. */
final class LeftoverFile {
    static String line(int width, int height) {
        int area = width * height; // expect: math=killed
        int edge = width + height; // expect: math=survived
        return area + " " + (edge > 0);
    }
}
