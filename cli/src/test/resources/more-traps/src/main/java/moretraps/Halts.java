package moretraps;

/** The mutant halts the JVM, so that not even a shutdown hook runs. */
final class Halts {
    static String check(boolean isBroken) {
        if (isBroken) { // expect: negate=killed
            Runtime.getRuntime().halt(0);
        }
        return "fine";
    }
}
