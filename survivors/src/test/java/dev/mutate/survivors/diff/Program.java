package dev.mutate.survivors.diff;

import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import dev.mutate.model.Scope;
import dev.mutate.model.Source;
import dev.mutate.model.SourceEdit;
import dev.mutate.mutator.Fault;
import dev.mutate.mutator.Mutator;
import dev.mutate.mutator.digest.ClassNames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The classes of one source file, and their mutants under all operators. */
final class Program {
  private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

  private final Map<String, byte[]> classFiles;
  private final List<List<Fault>> faults;

  Program(Map<String, byte[]> classFiles) {
    this.classFiles = classFiles;
    faults = classFiles.values().stream().map(mutator("all", List.of())::faults).toList();
  }

  static Program of(String source) {
    return new Program(Toolchain.JAVAC.javac(List.of(source)));
  }

  private Mutator mutator(String operators, List<String> ids) {
    Scope scope = new Scope(List.of(), List.of(), Operator.parse(operators), ids);
    return new Mutator(scope, new ClassNames(classFiles.keySet(), classFiles::get), "Probes");
  }

  List<Fault> faults() {
    return faults.stream().flatMap(List::stream).toList();
  }

  List<Mutant> mutants() {
    return faults().stream().map(Fault::mutant).toList();
  }

  Map<String, Excerpt> excerpts(String source) {
    Differ differ = new Differ(new Source(null, source));
    Map<String, Excerpt> excerpts = new HashMap<>();
    faults.forEach(ofClass -> excerpts.putAll(differ.excerpts(ofClass)));
    return excerpts;
  }

  Map<String, byte[]> with(Mutant mutant) {
    Map<String, byte[]> mutated = new HashMap<>(classFiles);
    Mutator mutator = mutator(mutant.operator().label(), List.of(mutant.id()));
    mutated.computeIfPresent(
        mutant.className(),
        (name, original) -> mutator.writeAlone(original, mutant, OptionalInt.empty()));
    return mutated;
  }

  static String apply(SourceEdit edit, String source) {
    return source.substring(0, offset(edit.start(), source))
        + edit.replacement()
        + source.substring(offset(edit.end(), source));
  }

  private static int offset(SourceEdit.Position position, String source) {
    int lineStart =
        LINE_END
            .matcher(source)
            .results()
            .limit(position.line() - 1)
            .mapToInt(MatchResult::end)
            .max()
            .orElse(0);
    return lineStart + position.column() - 1;
  }
}
