package moretraps;

/** The test holds one fixed port for a while, so workers that run it at once kill each other's mutants. */
final class FixedPort {
    static int backlog(int clients) {
        int spare = clients + 2; // expect: math=survived
        int doubled = spare * 2; // expect: math=survived
        return doubled + 1; // expect: math=survived
    }
}
