package dev.mutate.runner.setup;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** A private temp folder for one run. */
public final class Scratch implements AutoCloseable {
  private static final int DELETE_PASSES = 3;

  private final Path root;

  public Scratch() throws IOException {
    root = Files.createTempDirectory("mutate").toRealPath();
  }

  public Path root() {
    return root;
  }

  public synchronized Path newFolder(String prefix) throws IOException {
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

  /**
   * Deletes what it can. A test may have left something that we may not delete, and another thread
   * may be deleting a part.
   */
  public static void delete(Path path) {
    try {
      if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
        try (Stream<Path> children = Files.list(path)) {
          children.forEach(Scratch::delete);
        }
      }
      Files.delete(path);
    } catch (IOException | UncheckedIOException expected) {
      // It is gone already, or stays in the system's temp folder.
    }
  }

  /** After Ctrl-C, a job may still be writing the folder of a worker that will never start. */
  @Override
  public synchronized void close() {
    for (int pass = 0; pass < DELETE_PASSES && Files.exists(root); pass++) {
      delete(root);
    }
  }
}
