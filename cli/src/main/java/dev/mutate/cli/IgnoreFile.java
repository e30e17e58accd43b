package dev.mutate.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.mutate.report.AtomicFile;
import dev.mutate.report.stored.StoredRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The output folder's {@code .gitignore}. One that the user wrote is left alone. */
final class IgnoreFile {
  private static final String NAME = ".gitignore";

  /** How a list of Mutate's starts. */
  private static final List<String> START = List.of("/" + NAME, "/" + StoredRun.RESULTS);

  private final Path folder;
  private final Path file;

  IgnoreFile(Path folder) {
    this.folder = folder;
    file = folder.resolve(NAME);
  }

  /**
   * A folder that already holds something is the user's, so only our own files are hidden there.
   */
  void create() throws IOException {
    if (!Files.exists(file)) {
      try (Stream<Path> files = Files.list(folder)) {
        Files.write(file, files.findAny().isEmpty() ? List.of("*") : START);
      }
    }
  }

  /** Adds those of the names that a list of Mutate's lacks. */
  void hide(List<String> names) throws IOException {
    // Any bytes can be read in this encoding, and are written back as they were.
    List<String> lines = new ArrayList<>(Files.readAllLines(file, ISO_8859_1));
    List<String> missing =
        names.stream().map(name -> "/" + name).filter(line -> !lines.contains(line)).toList();
    if (Collections.indexOfSubList(lines, START) == 0 && lines.addAll(missing)) {
      AtomicFile.replace(file, draft -> Files.write(draft, lines, ISO_8859_1));
    }
  }
}
