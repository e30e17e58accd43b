/*
 * Copyright The Shop.
 */
package shop;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/** Each result tells its mutant from the original, and none may be asserted. */
public final class Brittle {
    private Brittle() {}

    public static int year() {
        return LocalDate.now().getYear();
    }

    public static long days() {
        return java.util.concurrent.TimeUnit.MILLISECONDS.toDays(System.currentTimeMillis());
    }

    public static int identity() {
        return System.identityHashCode(new Object());
    }

    public static String half() {
        return String.format("%.1f", 0.5);
    }

    public static String order() {
        return String.join(",", new ArrayList<>(new HashSet<>(List.of("a", "b", "c"))));
    }
}
