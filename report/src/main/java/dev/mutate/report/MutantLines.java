package dev.mutate.report;

import dev.mutate.model.Mutant;
import dev.mutate.model.ProjectModule;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes a mutant as one line that starts with a {@code path:line} which an editor can open. */
final class MutantLines {
  private static final int ID_DIGITS = 8;

  private final Path here = Path.of("").toAbsolutePath();
  private final List<Path> sources;
  private final Map<String, String> paths = new HashMap<>();

  MutantLines(List<ProjectModule> modules) {
    sources = modules.stream().flatMap(module -> module.sources().stream()).toList();
  }

  String of(Mutant mutant) {
    String path = paths.computeIfAbsent(mutant.file(), this::find);
    return TerminalText.printable(
        String.join(
            "  ",
            mutant.line() > 0 ? path + ":" + mutant.line() : path,
            mutant.id().substring(0, ID_DIGITS),
            mutant.operator().label(),
            mutant.description()));
  }

  private String find(String file) {
    // File, since Path throws on a name that a class file may hold and this system cannot.
    return sources.stream()
        .map(folder -> new File(folder.toFile(), file))
        .filter(File::isFile)
        .findFirst()
        .map(found -> relative(found.toPath()).toString())
        .orElse(file);
  }

  /** On Windows, no relative path leads to another drive. */
  private Path relative(Path file) {
    return here.getRoot().equals(file.getRoot()) ? here.relativize(file) : file;
  }
}
