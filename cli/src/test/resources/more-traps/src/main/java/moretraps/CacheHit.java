package moretraps;

/** The cached value is returned only when the test runs twice in one JVM, which the suite never does. */
final class CacheHit {
    private static String greeting;

    static String greeting() {
        if (greeting != null) {
            return greeting; // expect: return-constant=not-covered
        }
        greeting = "hello";
        return "hello";
    }
}
