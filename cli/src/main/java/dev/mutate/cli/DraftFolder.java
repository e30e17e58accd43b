package dev.mutate.cli;

import dev.mutate.report.TerminalText;
import dev.mutate.runner.setup.Scratch;
import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A folder in the output that holds source for the user. It is written aside and then put in place.
 * What was there is kept, since the user may have edited it.
 */
final class DraftFolder implements Closeable {
  private final Path folder;
  private final Path draft;
  private @Nullable Path earlier;
  private boolean holdsEarlier;

  DraftFolder(Path out, String name) {
    folder = out.resolve(name);
    draft = out.resolve(name + ".draft-" + ProcessHandle.current().pid());
  }

  /** Where to write. It does not exist yet. */
  Path draft() {
    return draft.toAbsolutePath();
  }

  /** Starts the draft with what is there. */
  void keepEarlier() throws IOException {
    if (Files.isDirectory(folder)) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.toList()) {
          Files.copy(file, draft.resolve(folder.relativize(file)));
        }
      }
      holdsEarlier = true;
    }
  }

  /** Puts the draft in place, if one was written. */
  void publish() throws IOException {
    if (!Files.exists(draft)) {
      return;
    }
    if (Files.exists(folder)) {
      earlier =
          Files.move(
              folder,
              Stream.iterate(1, number -> number + 1)
                  .map(number -> folder.resolveSibling(folder.getFileName() + ".old-" + number))
                  .filter(Files::notExists)
                  .findFirst()
                  .orElseThrow());
    }
    Files.move(draft, folder);
    if (holdsEarlier && earlier != null) {
      Scratch.delete(earlier);
      earlier = null;
    }
  }

  /** Prints these lines, and where the earlier files went. */
  void pointTo(String lines, PrintWriter err) {
    Stream.concat(
            lines.lines(),
            Stream.ofNullable(earlier).map(path -> "The earlier ones are now in " + path))
        .forEach(line -> err.println(TerminalText.printable(line)));
  }

  /** Deletes a draft that was not put in place. */
  @Override
  public void close() {
    Scratch.delete(draft);
  }
}
