package dev.mutate.runner.setup;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** A private temp folder for one run. */
public final class Scratch implements AutoCloseable {
  private final Path root;

  public Scratch() throws IOException {
    root = Files.createTempDirectory("mutate").toRealPath();
  }

  public Path newFolder(String prefix) throws IOException {
    return Files.createTempDirectory(root, prefix);
  }

  /** A jar that travels inside Mutate, as a file; empty if there is none of that name. */
  public synchronized Optional<Path> bundled(String name) throws IOException {
    Path file = root.resolve(name + ".jar");
    if (!Files.exists(file)) {
      try (InputStream jar = Scratch.class.getResourceAsStream(name + ".jar")) {
        if (jar == null) {
          return Optional.empty();
        }
        Files.copy(jar, file);
      }
    }
    return Optional.of(file);
  }

  /** Deletes what it can. A test may have left something that we may not delete. */
  public static void delete(Path folder) {
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
    } catch (IOException | UncheckedIOException expected) {
      // It stays in the system's temp folder.
    }
  }

  @Override
  public void close() {
    delete(root);
  }
}
