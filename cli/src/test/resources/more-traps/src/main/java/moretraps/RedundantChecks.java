package moretraps;

/** Either check may go, but not both: a group of survivors fails though none of them does alone. */
final class RedundantChecks {
    static void open(String name) {
        check(name); // expect: remove-call=equivalent
        store(name);
    }

    private static void store(String name) {
        check(name); // expect: remove-call=equivalent
    }

    private static void check(String name) {
        if (name.isEmpty()) {
            throw new IllegalArgumentException("no name");
        }
    }
}
