package dev.mutate.runner;

import dev.mutate.history.Input;
import dev.mutate.model.Diff;
import dev.mutate.model.Mutant;
import dev.mutate.mutator.digest.ClassDigest;
import dev.mutate.mutator.digest.MethodDigest;
import dev.mutate.mutator.source.SourceFiles;
import dev.mutate.runner.inputs.Codebase;
import dev.mutate.runner.inputs.Dependencies;
import dev.mutate.runner.inputs.Places;
import dev.mutate.runner.recording.Recording;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Chooses the mutants that a change concerns: those on its lines, and those that its tests reach.
 */
final class Since {
  private static final Pattern NO_CODE = Pattern.compile("\\s*(|import\\s.*|//.*|/?\\*.*)");

  /** The compiler copies its value into other classes, which then do not name it. */
  private static final Pattern SHARED_CONSTANT =
      Pattern.compile(
          "(?!.*\\bprivate\\b).*\\b(const\\s+val|(byte|short|char|int|long|float|double|boolean|String)\\s+\\w+\\s*=).*");

  private static final Pattern CALL = Pattern.compile("\\w\\(");

  private final Diff diff;

  /** By a file's last name, to find the paths that end in a source file's. */
  private final Map<String, List<String>> pathsByName;

  /** By a source file's path, what its classes call it. */
  private final Map<String, String> names = new HashMap<>();

  Since(Diff diff) {
    this.diff = diff;
    pathsByName = diff.files().stream().collect(Collectors.groupingBy(SourceFiles::lastName));
    diff.files().stream()
        .filter(path -> path.endsWith(".java") || path.endsWith(".kt"))
        .forEach(
            path -> names.put(path, SourceFiles.nameOf(path, String.join("\n", source(path)))));
  }

  private Stream<String> pathsOf(String file) {
    return pathsByName.getOrDefault(SourceFiles.lastName(file), List.of()).stream()
        .filter(path -> ("/" + path).endsWith("/" + file) || file.equals(names.get(path)));
  }

  /** Without line numbers, a change anywhere in its file counts. */
  boolean hasLineOf(Mutant mutant) {
    return pathsOf(mutant.file())
        .map(diff::changedLines)
        .anyMatch(lines -> mutant.line() == 0 ? !lines.isEmpty() : lines.get(mutant.line()));
  }

  /** Whether anything differs that a test could use, other than the code to mutate. */
  boolean mayChangeTests(List<Mutant> mutants) {
    Set<String> sources =
        mutants.stream()
            .map(Mutant::file)
            .distinct()
            .flatMap(this::pathsOf)
            .collect(Collectors.toSet());
    return !sources.containsAll(diff.files());
  }

  boolean changesSourceOfTests(Codebase codebase) {
    return codebase.tests().anyMatch(type -> pathsOf(type.file()).findAny().isPresent());
  }

  /** The units that run changed lines of the tests' own code, or read a changed file. */
  BitSet changedUnits(Recording recording, Dependencies dependencies) {
    BitSet changed = new BitSet();
    dependencies
        .codebase()
        .tests()
        .collect(Collectors.groupingBy(ClassDigest::file))
        .forEach(
            (file, types) ->
                pathsOf(file).forEach(path -> changed.or(changedCode(path, types, dependencies))));
    recording.inputs(recording.units()).stream()
        .filter(number -> isChangedFile(dependencies.inputs().get(number), dependencies.places()))
        .forEach(changed::set);
    BitSet units = new BitSet();
    recording.units().stream()
        .filter(unit -> recording.trace(unit).inputs().intersects(changed))
        .forEach(unit -> units.set(unit.index()));
    return units;
  }

  private boolean isChangedFile(Input input, Places places) {
    if (input.kind() == Input.Kind.FILE) {
      Path file = places.file(input.name());
      return file.startsWith(diff.root())
          && diff.files().contains(Places.slashed(diff.root().relativize(file)));
    }
    return input.kind() == Input.Kind.RESOURCE && pathsOf(input.name()).findAny().isPresent();
  }

  /** The inputs that are the changed methods of one source file, or else all its classes. */
  private BitSet changedCode(String path, List<ClassDigest> types, Dependencies dependencies) {
    List<MethodDigest> methods = types.stream().flatMap(type -> type.methods().stream()).toList();
    List<String> source = source(path);
    BitSet deletions = diff.linesBesideDeletions(path);
    BitSet lines = diff.changedLines(path);
    lines.or(deletions);
    BitSet changed = new BitSet();
    for (int line : lines.stream().toArray()) {
      List<MethodDigest> owners =
          methods.stream()
              .filter(method -> method.firstLine() <= line && line <= method.lastLine())
              .toList();
      String text = line <= source.size() ? source.get(line - 1) : "";
      if (owners.isEmpty() && !deletions.get(line) && NO_CODE.matcher(text).matches()) {
        continue;
      }
      if ((owners.isEmpty() || text.contains("static"))
          && SHARED_CONSTANT.matcher(text).matches()
          && !CALL.matcher(text).find()) {
        dependencies.codebase().tests().forEach(type -> changed.set(dependencies.number(type)));
      }
      if (owners.isEmpty() && !deletions.get(line) && !text.strip().endsWith(";")) {
        owners = next(line, methods);
      }
      owners.forEach(method -> changed.set(dependencies.number(method)));
      if (owners.isEmpty()) {
        types.forEach(type -> changed.set(dependencies.number(type)));
      }
    }
    return changed;
  }

  /**
   * An annotation or a signature belongs to the method after it, and a last brace to the one
   * before.
   */
  private static List<MethodDigest> next(int line, List<MethodDigest> methods) {
    return Stream.concat(
            methods.stream()
                .filter(method -> method.firstLine() > line)
                .min(Comparator.comparing(MethodDigest::firstLine))
                .stream(),
            methods.stream().filter(method -> method.lastLine() == line - 1))
        .toList();
  }

  /** Only ASCII signs are looked for, so any encoding will do. */
  private List<String> source(String path) {
    try {
      return Files.readAllLines(diff.root().resolve(path), StandardCharsets.ISO_8859_1);
    } catch (IOException deleted) {
      return List.of();
    }
  }
}
