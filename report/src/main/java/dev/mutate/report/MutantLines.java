package dev.mutate.report;

import dev.mutate.model.Mutant;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.Result;
import dev.mutate.model.Source;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Writes a mutant as one line that starts with a {@code path:line} which an editor can open. */
final class MutantLines {
  private final UnaryOperator<String> finder;
  private final Map<String, String> paths = new HashMap<>();

  /** With the paths of the files that the run found, or that are in the modules' source folders. */
  MutantLines(Result result, List<ProjectModule> modules) {
    List<Path> sources = modules.stream().flatMap(module -> module.sources().stream()).toList();
    finder =
        file ->
            Optional.ofNullable(result.sources().get(file))
                .map(Source::location)
                .map(MutantLines::relative)
                .orElseGet(() -> find(file, sources));
  }

  /** With the paths that a run found, or those from the root if the files have moved since. */
  MutantLines(Findings findings) {
    finder =
        file ->
            Optional.ofNullable(findings.result().sources().get(file))
                .map(Source::location)
                .filter(Files::exists)
                .map(MutantLines::relative)
                .orElseGet(() -> findings.path(file));
  }

  String of(Mutant mutant) {
    return TerminalText.printable(
        String.join(
            "  ",
            place(mutant),
            TerminalText.shortId(mutant),
            mutant.operator().label(),
            mutant.description()));
  }

  String place(Mutant mutant) {
    String path = TerminalText.printable(paths.computeIfAbsent(mutant.file(), finder));
    return mutant.line() > 0 ? path + ":" + mutant.line() : path;
  }

  private static String find(String file, List<Path> sources) {
    // File, since Path throws on a name that a class file may hold and this system cannot.
    return sources.stream()
        .map(folder -> new File(folder.toFile(), file))
        .filter(File::isFile)
        .findFirst()
        .map(found -> relative(found.toPath()))
        .orElse(file);
  }

  /** On Windows, no relative path leads to another drive. */
  private static String relative(Path file) {
    Path here = Path.of("").toAbsolutePath();
    return (here.getRoot().equals(file.getRoot()) ? here.relativize(file) : file).toString();
  }
}
