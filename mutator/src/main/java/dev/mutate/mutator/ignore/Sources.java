package dev.mutate.mutator.ignore;

import dev.mutate.model.BadInputException;
import dev.mutate.model.IgnoreRule;
import dev.mutate.model.Ignoring;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Finds the source file of a class in folders and jars. As on a class path, the first wins. */
final class Sources {
  private static final int MAX_BYTES = 64 << 20;

  private final Ignoring ignoring;
  private final List<Path> roots;
  private final Map<String, List<Span>> spansByFile = new HashMap<>();
  private final Map<Path, Map<String, SourceFile>> jars = new HashMap<>();

  Sources(Ignoring ignoring, List<Path> roots) {
    this.ignoring = ignoring;
    boolean areNeeded =
        Stream.of(IgnoreRule.COMMENT, IgnoreRule.GENERATED, IgnoreRule.DO_NOT_MUTATE)
            .anyMatch(ignoring::has);
    this.roots = areNeeded ? roots : List.of();
  }

  /**
   * What a file marks as ignored; nothing if it is not found.
   *
   * @param file such as {@code com/acme/Slots.java}
   */
  synchronized List<Span> spans(String file) {
    return spansByFile.computeIfAbsent(
        file,
        key ->
            find(file)
                .filter(SourceFile::mayHaveMarks)
                .map(source -> source.spans(ignoring, file.endsWith(".java")))
                .orElse(List.of()));
  }

  /** Kotlin projects leave the folders of their root package out, and javac allows that too. */
  private Optional<SourceFile> find(String file) {
    String folder = file.substring(0, file.lastIndexOf('/') + 1);
    Optional<SourceFile> found = read(file);
    for (int slash = file.indexOf('/');
        found.isEmpty() && slash >= 0;
        slash = file.indexOf('/', slash + 1)) {
      found = read(file.substring(slash + 1)).filter(other -> other.packageFolder().equals(folder));
    }
    return found;
  }

  private Optional<SourceFile> read(String file) {
    for (Path root : roots) {
      try {
        Optional<SourceFile> found =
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

  private static Optional<SourceFile> inFolder(Path root, String name) throws IOException {
    // File, since Path throws on a name that a class file may hold and this system cannot.
    File file = new File(root.toFile(), name);
    if (!file.isFile()) {
      return Optional.empty();
    }
    try (InputStream content = new FileInputStream(file)) {
      return Optional.of(SourceFile.of(file.getPath(), content.readNBytes(MAX_BYTES)));
    }
  }

  /** Opening a jar reads its whole index, so its few marked files are read at once and kept. */
  private Optional<SourceFile> inJar(Path root, String name) throws IOException {
    Map<String, SourceFile> files = jars.get(root);
    if (files == null) {
      files = new HashMap<>();
      try (ZipFile jar = new ZipFile(root.toFile())) {
        for (ZipEntry entry : jar.stream().filter(Sources::isSource).toList()) {
          try (InputStream content = jar.getInputStream(entry)) {
            String where = root + "!/" + entry.getName();
            SourceFile file = SourceFile.of(where, content.readNBytes(MAX_BYTES));
            files.put(entry.getName(), file.mayHaveMarks() ? file : new SourceFile(where, ""));
          }
        }
      }
      jars.put(root, files);
    }
    return Optional.ofNullable(files.get(name));
  }

  private static boolean isSource(ZipEntry entry) {
    return Stream.of(".java", ".kt", ".groovy", ".scala").anyMatch(entry.getName()::endsWith);
  }
}
