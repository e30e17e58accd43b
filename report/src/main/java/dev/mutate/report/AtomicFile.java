package dev.mutate.report;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.mutate.model.BadInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Replaces a file in one step, so that neither a reader nor a crash finds half of it. */
public final class AtomicFile {
  /** Fills a draft of the file. */
  @FunctionalInterface
  public interface Content<T> {
    void writeTo(T draft) throws IOException;
  }

  private AtomicFile() {}

  public static void replace(Path file, Content<Path> content) throws IOException {
    // Not Files.createTempFile, whose files only their owner may read.
    Path draft = file.resolveSibling(file.getFileName() + "." + ProcessHandle.current().pid());
    try {
      content.writeTo(draft);
      Files.move(draft, file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /**
   * Replaces a file of the output folder. The stream has no buffer.
   *
   * @throws BadInputException if the file cannot be written
   */
  public static void writeOutput(Path file, Content<OutputStream> content) {
    try {
      replace(
          file,
          draft -> {
            try (OutputStream out = Files.newOutputStream(draft)) {
              content.writeTo(out);
            }
          });
    } catch (IOException e) {
      throw new BadInputException(
          "Cannot write %s (%s). Check the folder and its free space, or choose another --out."
              .formatted(file, e),
          e);
    }
  }
}
