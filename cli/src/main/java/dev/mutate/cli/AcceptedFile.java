package dev.mutate.cli;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.mutate.model.Acceptance;
import dev.mutate.model.Acceptances;
import dev.mutate.model.BadInputException;
import dev.mutate.report.AtomicFile;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A project's {@code mutate-accepted.toml} on disk. */
final class AcceptedFile {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final Path file;

  AcceptedFile(Path projectRoot) {
    file = projectRoot.resolve(Acceptance.FILE);
  }

  Path path() {
    return file;
  }

  /** Without a file the TOML parser stays unloaded, which saves a fifth of a second. */
  Acceptances read() {
    return new Acceptances(Files.exists(file) ? parse(text()).entries() : List.of());
  }

  /** Adds the entries, or replaces those for the same mutants. A faulty file is left untouched. */
  void put(List<Acceptance> entries) {
    String old = Files.exists(file) ? text() : "";
    AcceptedToml toml = parse(old);
    entries.forEach(toml::put);
    write((old.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "") + toml.text());
  }

  private AcceptedToml parse(String text) {
    return new AcceptedToml(text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text, file);
  }

  private String text() {
    try {
      return Files.readString(file);
    } catch (CharacterCodingException failure) {
      throw new BadInputException(file + " is not in UTF-8. Save it in that encoding.", failure);
    } catch (IOException failure) {
      throw new BadInputException(
          "Cannot read " + file + " (" + failure + "). Check its permissions.", failure);
    }
  }

  private void write(String text) {
    try {
      replace(Files.exists(file) ? file.toRealPath() : file, text);
    } catch (IOException failure) {
      throw new BadInputException(
          "Cannot write %s (%s). Check the folder, or do 'mutate run' again if the project has moved."
              .formatted(file, failure),
          failure);
    }
  }

  private static void replace(Path target, String text) throws IOException {
    AtomicFile.replace(
        target,
        draft -> {
          if (Files.exists(target)) {
            // The copy carries the permissions over.
            Files.copy(target, draft, COPY_ATTRIBUTES, REPLACE_EXISTING);
          }
          Files.writeString(draft, text);
        });
  }
}
