package dev.mutate.cli;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.mutate.model.Acceptance;
import dev.mutate.model.Acceptances;
import dev.mutate.model.BadInputException;
import dev.mutate.report.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A project's {@code mutate-accepted.toml} on disk. */
final class AcceptedFile {
  private final Path file;

  AcceptedFile(Path projectRoot) {
    file = projectRoot.resolve(Acceptance.FILE);
  }

  Path path() {
    return file;
  }

  /** Without a file the TOML parser stays unloaded, which saves a fifth of a second. */
  Acceptances read() {
    return new Acceptances(
        Files.exists(file)
            ? new AcceptedToml(EditedText.read(file).text(), file).entries()
            : List.of());
  }

  /** Adds the entries, or replaces those for the same mutants. A faulty file is left untouched. */
  void put(List<Acceptance> entries) {
    EditedText old = Files.exists(file) ? EditedText.read(file) : EditedText.EMPTY;
    AcceptedToml toml = new AcceptedToml(old.text(), file);
    entries.forEach(toml::put);
    write(old.encode(toml.text()));
  }

  private void write(byte[] content) {
    try {
      replace(Files.exists(file) ? file.toRealPath() : file, content);
    } catch (IOException failure) {
      throw new BadInputException(
          "Cannot write %s (%s). Check the folder, or do 'mutate run' again if the project has moved."
              .formatted(file, failure),
          failure);
    }
  }

  private static void replace(Path target, byte[] content) throws IOException {
    AtomicFile.replace(
        target,
        draft -> {
          if (Files.exists(target)) {
            // The copy carries the permissions over.
            Files.copy(target, draft, COPY_ATTRIBUTES, REPLACE_EXISTING);
          }
          Files.write(draft, content);
        });
  }
}
