package dev.mutate.agent;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What tests use besides code: files, ports, resources, environment variables, and classes that
 * they reflect on. Each is named by its kind, a space, and its own name.
 *
 * <p>Notes are taken inside the JDK, while classes load: no lambdas there, no string concatenation,
 * and none of the user's code.
 */
public final class Touches {
  /** The bit of {@code RandomAccessFile}'s private mode that stands for "rw". */
  private static final int READ_WRITE = 2;

  /** A mutant can make a loop that tries names without end. */
  private static final int MOST_READS = 50_000;

  private static volatile Touches current = new Touches();

  private final Map<String, Boolean> files = new ConcurrentHashMap<>();
  private final Set<String> doomed = ConcurrentHashMap.newKeySet();
  private final Set<String> folders = ConcurrentHashMap.newKeySet();
  private final Set<String> reflected = ConcurrentHashMap.newKeySet();
  private final Set<String> resources = ConcurrentHashMap.newKeySet();
  private final Set<String> variables = ConcurrentHashMap.newKeySet();
  private final Set<Integer> ports = ConcurrentHashMap.newKeySet();

  private Touches() {}

  /** All since the last call. */
  static Touches take() {
    Touches taken = current;
    current = new Touches();
    return taken;
  }

  /** What was only read or looked for. */
  public List<String> read() {
    List<String> names = new ArrayList<>();
    files.forEach((file, isChanged) -> addFile(isChanged ? null : "file ", file, names));
    folders.forEach(folder -> addFile("folder ", folder, names));
    resources.forEach(name -> names.add("resource " + name));
    variables.forEach(name -> names.add("variable " + name));
    reflected.stream().filter(Installer::isWoven).forEach(name -> names.add("class " + name));
    if (Math.max(files.size(), resources.size()) >= MOST_READS) {
      names.add("more ");
    }
    return names;
  }

  /** The files that were changed and the ports that were bound. */
  public List<String> changed() {
    List<String> names = new ArrayList<>();
    files.forEach((file, isChanged) -> addFile(isChanged ? "file " : null, file, names));
    doomed.forEach(file -> addFile("delete on exit ", file, names));
    ports.forEach(port -> names.add("port " + port));
    return names;
  }

  private static void addFile(@Nullable String kind, String name, List<String> names) {
    try {
      Path file = Path.of(name).toAbsolutePath().normalize();
      if (kind != null && !file.startsWith(Agent.WORKER_FOLDER) && !file.startsWith("/dev")) {
        names.add(kind + file);
      }
    } catch (InvalidPathException expected) {
      // A test tried a name that no file can have.
    }
  }

  static void noteFile(@Nullable Object file, @Nullable Object mode) {
    if (isOfTheJdk(file)) {
      String name = String.valueOf(file);
      Map<String, Boolean> files = current.files;
      if (changes(mode)) {
        files.put(name, true);
      } else if (files.size() < MOST_READS && (file instanceof Path || !name.endsWith(".class"))) {
        // Class loaders read through java.io, and scanners through java.nio.
        files.putIfAbsent(name, false);
      }
    }
  }

  static boolean isOfTheJdk(@Nullable Object file) {
    return file != null && file.getClass().getClassLoader() == null;
  }

  static boolean changes(@Nullable Object mode) {
    if (mode instanceof Set<?> options) {
      return options.contains(StandardOpenOption.WRITE)
          || options.contains(StandardOpenOption.APPEND)
          || options.contains(StandardOpenOption.DELETE_ON_CLOSE);
    }
    return mode instanceof Integer bits ? (bits & READ_WRITE) != 0 : Boolean.TRUE.equals(mode);
  }

  /** One that is there already stays the user's, and what it holds an input. */
  static void noteNewFolder(@Nullable Object folder) {
    if (isOfTheJdk(folder) && !new File(String.valueOf(folder)).isDirectory()) {
      noteFile(folder, true);
    }
  }

  static void noteListing(@Nullable Object folder) {
    if (isOfTheJdk(folder)) {
      current.folders.add(String.valueOf(folder));
    }
  }

  static void noteDoom(File file) {
    current.doomed.add(file.getPath());
  }

  static void notePort(int port) {
    // Port 0 asks for any free one.
    if (port != 0) {
      current.ports.add(port);
    }
  }

  static void noteResource(@Nullable String name) {
    if (name != null && current.resources.size() < MOST_READS) {
      current.resources.add(name);
    }
  }

  static void noteVariable(@Nullable String name) {
    current.variables.add(name == null ? "*" : name);
  }

  static void noteReflection(Class<?> type) {
    if (type.getClassLoader() != null) {
      current.reflected.add(type.getName());
    }
  }
}
