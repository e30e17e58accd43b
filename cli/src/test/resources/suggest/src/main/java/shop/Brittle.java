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

    public static String home() {
        return System.getProperty("user.home").substring(0, 2);
    }

    public static int cores() {
        return Runtime.getRuntime().availableProcessors();
    }

    public static String path() {
        return String.valueOf(System.getenv("PATH") != null);
    }

    public static String firstOfTwo() {
        return java.util.Set.of("a", "b").iterator().next();
    }

    public static String firstKey() {
        return new java.util.concurrent.ConcurrentHashMap<>(java.util.Map.of("a", 1, "b", 2)).keys().nextElement();
    }

    public static long mostlyOne() {
        return Math.round(Math.ceil(Math.random() - 0.01));
    }

    public static long daysLeftAfterSunday() {
        return Math.min(1, Math.floorMod(LocalDate.now().getDayOfWeek().getValue(), 7));
    }

    public static String order() {
        return String.join(",", new ArrayList<>(new HashSet<>(List.of("a", "b", "c"))));
    }
}
