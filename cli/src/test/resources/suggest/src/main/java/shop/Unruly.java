/*
 * Copyright The Shop.
 */
package shop;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/** Methods that would spoil a search or other tests, beside one that needs a test. */
public final class Unruly {
    private static final AtomicInteger LEVEL = new AtomicInteger();

    private Unruly() {}

    public static int level() {
        return LEVEL.get();
    }

    public static String raise() {
        LEVEL.incrementAndGet();
        return "raised";
    }

    public static String slow() {
        LockSupport.parkNanos(150_000_000);
        return "slow";
    }

    public static String spawn() {
        java.util.concurrent.Executors.newFixedThreadPool(1).submit(Thread::yield);
        return Thread.currentThread().getName().concat(java.util.UUID.randomUUID().toString());
    }

    public static String mark() throws ReflectiveOperationException {
        System.class.getMethod("setProperty", String.class, String.class).invoke(null, "shop.mark", "set");
        return "marked";
    }

    public static String plain() throws Throwable {
        return "plain";
    }
}
