package moretraps;

import java.util.ArrayList;
import java.util.List;

/** Clearing matters only if the test has run before in this JVM, which in the suite it has not. */
final class Registry {
    private static final List<String> NAMES = new ArrayList<>();

    static void reset() {
        NAMES.clear(); // expect: remove-call=survived
    }

    static int add(String name) {
        NAMES.add(name); // expect: remove-unused-call=killed
        return NAMES.size();
    }
}
