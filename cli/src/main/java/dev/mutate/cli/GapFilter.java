package dev.mutate.cli;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Glob;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.Source;
import dev.mutate.report.Findings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options that narrow the list of gaps. They take names in any letter case. */
final class GapFilter {
  @Option(
      names = "--class",
      paramLabel = "GLOB",
      description = "Only gaps in these classes: Slots, com.acme.* or Slots#merge; repeatable.")
  private List<String> classes = new ArrayList<>();

  @Option(
      names = "--file",
      paramLabel = "PATH",
      description =
          "Only gaps in this source file or folder, by its path or the end of it; repeatable.")
  private List<Path> files = new ArrayList<>();

  boolean isGiven() {
    return !classes.isEmpty() || !files.isEmpty();
  }

  /**
   * The mutants that the options name, whatever their status.
   *
   * @throws BadInputException if there is an option, but no such mutant
   */
  List<JudgedMutant> select(Findings findings) {
    List<Glob> globs = classes.stream().flatMap(GapFilter::globs).toList();
    Map<String, Boolean> byFile = new HashMap<>();
    List<JudgedMutant> all = findings.result().mutants();
    List<JudgedMutant> selected =
        all.stream()
            .filter(
                each ->
                    globs.isEmpty()
                        || globs.stream().anyMatch(glob -> matches(glob, each.mutant())))
            .filter(
                each ->
                    byFile.computeIfAbsent(each.mutant().file(), file -> hasFile(file, findings)))
            .toList();
    if (selected.isEmpty() && isGiven()) {
      String example =
          all.stream()
              .findFirst()
              .map(JudgedMutant::mutant)
              .map(
                  first ->
                      " Names look like %s and %s."
                          .formatted(first.className(), findings.path(first.file())))
              .orElse("");
      throw new BadInputException(
          Stream.concat(
                  classes.stream().map(each -> "--class " + each),
                  files.stream().map(each -> "--file " + each))
              .collect(
                  Collectors.joining(" ", "No mutant of the last run matches ", "." + example)));
    }
    return selected;
  }

  /** As it was typed, and in any package. */
  private static Stream<Glob> globs(String typed) {
    return Stream.of(new Glob(lower(typed)), new Glob("*." + lower(typed).strip()));
  }

  /** A nested class goes by its binary name, and by that of the source. */
  private static boolean matches(Glob glob, Mutant mutant) {
    return Stream.of(mutant.className(), mutant.className().replace('$', '.'))
        .anyMatch(
            name ->
                glob.matchesMethod(
                    lower(name), lower(mutant.method()), lower(mutant.descriptor())));
  }

  private boolean hasFile(String file, Findings findings) {
    Source source = findings.result().sources().get(file);
    Path location = source == null ? null : source.location();
    String known = segments(findings.path(file));
    for (Path typed : files) {
      String given = segments(typed.normalize().toString());
      // The run may know less of the path than the user does, as when it had no sources.
      if (known.contains(given)
          || given.endsWith(known)
          || (location != null && location.startsWith(RunFindings.real(typed)))) {
        return true;
      }
    }
    return files.isEmpty();
  }

  /** With a slash before and after each name, and without the line that our lists add. */
  private static String segments(String path) {
    return "/"
        + lower(path).strip().replace('\\', '/').replaceFirst(":\\d+$", "")
        + (path.isEmpty() ? "" : "/");
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
