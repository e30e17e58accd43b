package dev.mutate.benchmarks.edits;

import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A folder that holds one snapshot at a time, built as Maven would build it. */
public final class WorkingCopy {
  private final Path root;
  private Snapshot snapshot = Snapshot.EMPTY;

  public WorkingCopy(Path root) {
    this.root = root;
  }

  public Snapshot snapshot() {
    return snapshot;
  }

  /**
   * Writes the files that differ and compiles everything anew. Gives the compiler's errors, if any.
   */
  public Optional<String> build(Snapshot next) throws IOException {
    for (ProjectFile file : snapshot.notIn(next)) {
      Files.delete(root.resolve(file.path()));
    }
    for (ProjectFile file : next.notIn(snapshot)) {
      write(root.resolve(file.path()), file);
    }
    snapshot = next;

    Path classes = root.resolve("target/classes");
    Optional<String> errors = compile("src/main/", classes, classes);
    return errors.isPresent()
        ? errors
        : compile("src/test/", classes, root.resolve("target/test-classes"));
  }

  private Optional<String> compile(String sourceSet, Path classes, Path target) throws IOException {
    empty(target);
    String resources = sourceSet + "resources/";
    for (ProjectFile file : snapshot.under(resources)) {
      write(target.resolve(file.path().substring(resources.length())), file);
    }
    String classpath =
        Stream.concat(Stream.of(classes.toString()), paths(Snapshot.LIB))
            .collect(joining(File.pathSeparator));
    // Libraries are mostly built for Java 8, where javac also makes numbered accessor methods.
    List<String> arguments = new ArrayList<>(List.of("--release", "8", "-g", "-proc:none"));
    arguments.addAll(List.of("-encoding", "UTF-8", "-cp", classpath, "-d", target.toString()));
    arguments.addAll(paths(sourceSet + "java/").toList());

    ByteArrayOutputStream output = new ByteArrayOutputStream();
    int exitCode =
        ToolProvider.getSystemJavaCompiler()
            .run(null, output, output, arguments.toArray(String[]::new));
    return exitCode == 0
        ? Optional.empty()
        : Optional.of(output.toString(Charset.defaultCharset()));
  }

  private Stream<String> paths(String folder) {
    return snapshot.under(folder).stream().map(file -> root.resolve(file.path()).toString());
  }

  private static void write(Path target, ProjectFile file) throws IOException {
    Files.createDirectories(target.getParent());
    Files.write(target, file.bytes());
  }

  private static void empty(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(Files.createDirectories(folder))) {
      for (Path path : paths.skip(1).sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
