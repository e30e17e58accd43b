package dev.mutate.agent;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The files and ports that tests use, which two workers must not use at once. */
public final class Touches {
  /** The bit of {@code RandomAccessFile}'s private mode that stands for "rw". */
  private static final int READ_WRITE = 2;

  /** Not {@code java.io.tmpdir}, which the user may point at a folder that all workers share. */
  private static final Path TEMP = Path.of(System.getProperty("mutate.worker.folder"));

  private static final Map<String, Boolean> FILES = new ConcurrentHashMap<>();
  private static final Set<String> DOOMED = ConcurrentHashMap.newKeySet();
  private static final Set<Integer> PORTS = ConcurrentHashMap.newKeySet();

  private Touches() {}

  /** Each file and port used since the last call, with whether it was changed or bound. */
  public static Map<String, Boolean> take() {
    Map<String, Boolean> touches = new HashMap<>();
    for (String name : List.copyOf(FILES.keySet())) {
      boolean changed = Boolean.TRUE.equals(FILES.remove(name));
      try {
        Path file = Path.of(name).toAbsolutePath().normalize();
        if (!file.startsWith(TEMP) && !file.startsWith("/dev")) {
          touches.merge("file " + file, changed, Boolean::logicalOr);
          if (DOOMED.remove(name)) {
            touches.put("delete on exit " + file, true);
          }
        }
      } catch (InvalidPathException expected) {
        // A test tried a name that no file can have.
      }
    }
    for (Integer port : List.copyOf(PORTS)) {
      PORTS.remove(port);
      touches.put("port " + port, true);
    }
    return touches;
  }

  /** Runs inside the JDK, while classes load: no lambdas here, and none of the user's code. */
  static void noteFile(@Nullable Object file, @Nullable Object mode) {
    if (file == null || file.getClass().getClassLoader() != null) {
      return;
    }
    String name = file.toString();
    if (changes(mode)) {
      FILES.put(name, true);
    } else if (!name.endsWith(".class")) {
      FILES.putIfAbsent(name, false);
    }
  }

  private static boolean changes(@Nullable Object mode) {
    if (mode instanceof Set<?> options) {
      return options.contains(StandardOpenOption.WRITE)
          || options.contains(StandardOpenOption.APPEND);
    }
    return mode instanceof Integer bits ? (bits & READ_WRITE) != 0 : Boolean.TRUE.equals(mode);
  }

  static void noteDoom(File file) {
    DOOMED.add(file.getPath());
  }

  static void notePort(int port) {
    // Port 0 asks for any free one.
    if (port != 0) {
      PORTS.add(port);
    }
  }
}
