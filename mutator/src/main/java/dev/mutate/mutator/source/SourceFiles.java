package dev.mutate.mutator.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Source;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Finds source files. As on a class path, the first root wins. Any thread may call it. */
public final class SourceFiles {
  private static final int MAX_BYTES = 64 << 20;
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\h*package\\h+([\\w.]+)");

  /**
   * A file that was found.
   *
   * @param where its name in a message
   */
  public record Found(String where, Source source) {}

  private final List<Path> roots;

  /** Opening a jar reads its whole index, so it stays open until this object is collected. */
  private final Map<Path, ZipFile> jars = new HashMap<>();

  private @Nullable Map<String, List<String>> kotlinFiles;

  /** Reads nothing until asked. The roots are source folders and sources jars. */
  public SourceFiles(List<Path> roots) {
    this.roots = List.copyOf(roots);
  }

  /**
   * Reads a file anew.
   *
   * @param file such as {@code com/acme/Slots.java}
   * @throws BadInputException if the file or a jar cannot be read
   */
  public Optional<Source> find(String file) {
    return locate(file).map(Found::source);
  }

  /** The same, with a name for messages. */
  public Optional<Found> locate(String file) {
    // The name comes from a class file, and must not lead a report to a file outside the roots.
    if (List.of(file.split("[/\\\\]")).contains("..")) {
      return Optional.empty();
    }
    Optional<Found> found = read(file);
    return found.isPresent()
        ? found
        : otherPlaces(file)
            .flatMap(path -> read(path).stream())
            .filter(other -> nameOf(file, other.source().text()).equals(file))
            .findFirst();
  }

  /** Projects leave the folders of their root package out, and Kotlin's choose any folder. */
  private Stream<String> otherPlaces(String file) {
    Stream<String> shortened =
        IntStream.range(0, file.length())
            .filter(at -> file.charAt(at) == '/')
            .mapToObj(slash -> file.substring(slash + 1));
    return file.endsWith(".kt")
        ? Stream.concat(shortened, kotlinFiles().getOrDefault(lastName(file), List.of()).stream())
        : shortened;
  }

  /** The paths within the source folders, by each file's name. */
  private synchronized Map<String, List<String>> kotlinFiles() {
    if (kotlinFiles == null) {
      kotlinFiles =
          roots.stream()
              .flatMap(root -> pathsBelow(root.toFile(), ""))
              .filter(path -> path.endsWith(".kt"))
              .sorted()
              .collect(Collectors.groupingBy(SourceFiles::lastName));
    }
    return kotlinFiles;
  }

  private static Stream<String> pathsBelow(File folder, String start) {
    return Stream.ofNullable(folder.listFiles())
        .flatMap(Stream::of)
        .flatMap(
            file ->
                Files.isDirectory(file.toPath(), LinkOption.NOFOLLOW_LINKS)
                    ? pathsBelow(file, start + file.getName() + "/")
                    : Stream.of(start + file.getName()));
  }

  /** What its classes call a source file, in whatever folder it lies: the package decides. */
  public static String nameOf(String path, String source) {
    Matcher declared = PACKAGE.matcher(source);
    return (declared.find() ? declared.group(1).replace('.', '/') + "/" : "") + lastName(path);
  }

  /** A path's part after its last slash. */
  public static String lastName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  private Optional<Found> read(String file) {
    for (Path root : roots) {
      try {
        Optional<Found> found =
            Files.isRegularFile(root) ? inJar(root, file) : inFolder(root, file);
        if (found.isPresent()) {
          return found;
        }
      } catch (IOException failure) {
        throw new BadInputException(
            "Cannot read %s in %s (%s). Check that it is whole and readable."
                .formatted(file, root, failure),
            failure);
      }
    }
    return Optional.empty();
  }

  private static Optional<Found> inFolder(Path root, String name) throws IOException {
    // File, since Path throws on a name that a class file may hold and this system cannot.
    File file = new File(root.toFile(), name);
    if (!file.isFile()) {
      return Optional.empty();
    }
    try (InputStream content = new FileInputStream(file)) {
      Path location = file.toPath().toAbsolutePath().normalize();
      return Optional.of(new Found(file.getPath(), new Source(location, text(content))));
    }
  }

  private Optional<Found> inJar(Path root, String name) throws IOException {
    ZipFile jar = opened(root);
    ZipEntry entry = jar.getEntry(name);
    if (entry == null || entry.isDirectory()) {
      return Optional.empty();
    }
    try (InputStream content = jar.getInputStream(entry)) {
      return Optional.of(new Found(root + "!/" + name, new Source(null, text(content))));
    }
  }

  private synchronized ZipFile opened(Path root) throws IOException {
    ZipFile jar = jars.get(root);
    if (jar == null) {
      jar = new ZipFile(root.toFile());
      jars.put(root, jar);
    }
    return jar;
  }

  private static String text(InputStream content) throws IOException {
    String text = decode(content.readNBytes(MAX_BYTES));
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** Java's syntax is ASCII, so a wrong guess at the encoding only garbles comments and strings. */
  private static String decode(byte[] content) {
    if (content.length >= 2) {
      // The two bytes of a UTF-16 byte order mark, in either order.
      if (content[0] + content[1] == (byte) 0xFE + (byte) 0xFF
          && content[0] < 0
          && content[1] < 0) {
        return new String(content, UTF_16);
      }
      if (content[0] == 0 || content[1] == 0) {
        return new String(content, content[0] == 0 ? UTF_16BE : UTF_16LE);
      }
    }
    String text = new String(content, UTF_8);
    return text.indexOf('\uFFFD') < 0 ? text : new String(content, ISO_8859_1);
  }
}
