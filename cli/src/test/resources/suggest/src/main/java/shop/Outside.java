/*
 * Copyright The Shop.
 */
package shop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Methods that act outside the JVM. */
public final class Outside {
    private Outside() {}

    public static int save(int count) throws IOException {
        Files.writeString(Path.of("saved.txt"), "saved");
        return count + 1;
    }

    public static int start(int count) throws IOException {
        new ProcessBuilder("no-such-program").start();
        return count;
    }

    public static int listen(int count) throws IOException {
        new java.net.ServerSocket(0, 1, java.net.InetAddress.getLoopbackAddress()).close();
        return count;
    }

    /** No reading of the code shows this write. */
    public static int sneak(int count) throws ReflectiveOperationException {
        java.io.File file = new java.io.File(System.getProperty("shop.file"));
        java.io.File.class.getMethod("createNewFile").invoke(file);
        return count;
    }

    public static int touch(int count) throws ReflectiveOperationException {
        java.io.File folder = new java.io.File(System.getProperty("shop.file")).getParentFile();
        java.io.File.class.getMethod("createTempFile", String.class, String.class, java.io.File.class).invoke(null, "marker", "", folder);
        return count;
    }

    public static int leave(int count) {
        System.exit(1);
        return count;
    }
}
