package dev.mutate.cli;

import dev.mutate.report.TerminalText;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code OUT/relations}. What was there is moved aside, since the user may have edited it. */
final class InferredFolder {
  private final Path folder;
  private final Path draft;
  private @Nullable Path earlier;

  InferredFolder(Path out) {
    folder = out.resolve("relations");
    draft = out.resolve("relations.draft-" + ProcessHandle.current().pid());
  }

  /** Where to write. It does not exist yet. */
  Path draft() {
    return draft.toAbsolutePath();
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
                  .map(number -> folder.resolveSibling("relations.old-" + number))
                  .filter(Files::notExists)
                  .findFirst()
                  .orElseThrow());
    }
    Files.move(draft, folder);
  }

  void pointTo(PrintWriter err) {
    Stream.of(
            "Their source is in " + folder.resolve("src"),
            "To judge mutants by them, give: --relations " + folder,
            earlier == null ? "" : "The earlier ones are now in " + earlier)
        .filter(line -> !line.isEmpty())
        .forEach(line -> err.println(TerminalText.printable(line)));
  }
}
