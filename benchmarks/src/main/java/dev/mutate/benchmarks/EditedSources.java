package dev.mutate.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.mutate.benchmarks.DiffReport.Outcome;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * Compiles and tests copies of a subject's source files, each in a folder that keeps its logs.
 *
 * @param seconds after which a suite counts as failed
 */
record EditedSources(Suite suite, Path scratch, double seconds) {
  /** Fails unless the unedited files pass, since every diff would then look like a kill. */
  static EditedSources after(List<Diffed> sample, Suite suite, Path scratch)
      throws IOException, InterruptedException {
    Path classes = Files.createDirectories(scratch.resolve("unedited"));
    List<Path> files =
        sample.stream()
            .map(Diffed::file)
            .distinct()
            .map(suite.folder().sources()::resolve)
            .toList();
    if (!compiles(files, suite.folder(), classes)) {
      throw new BenchmarkException(
          "The unedited sources do not compile. See " + classes.resolve("javac.log"));
    }
    Cost cost = suite.with(classes, "Testing the unedited sources").run();
    return new EditedSources(suite, scratch, 3 * cost.seconds() + 10);
  }

  Outcome judge(Diffed mutant) throws IOException, InterruptedException {
    Path original = suite.folder().sources().resolve(mutant.file());
    Optional<String> edited = mutant.appliedTo(Files.readString(original));
    if (edited.isEmpty()) {
      return Outcome.MISPLACED;
    }
    Path classes = Files.createDirectories(scratch.resolve(mutant.id()));
    Path copy = Files.writeString(classes.resolve(original.getFileName()), edited.get());
    if (!compiles(List.of(copy), suite.folder(), classes)) {
      return Outcome.NOT_COMPILED;
    }
    Launch tests = suite.with(classes, "Testing the diff of " + mutant.id());
    return tests.exitCodeWithin(seconds).orElse(1) == 0 ? Outcome.PASSES : Outcome.FAILS;
  }

  private static boolean compiles(List<Path> files, SubjectFolder folder, Path classes)
      throws IOException {
    String classpath =
        Stream.concat(Stream.of(folder.mainJar()), folder.libraries().stream())
            .map(Path::toString)
            .collect(joining(File.pathSeparator));
    List<String> arguments = new ArrayList<>(List.of("--release", "8", "-g", "-proc:none"));
    arguments.addAll(List.of("-encoding", "UTF-8", "-cp", classpath, "-d", classes.toString()));
    files.forEach(file -> arguments.add(file.toString()));
    try (OutputStream log = Files.newOutputStream(classes.resolve("javac.log"))) {
      String[] words = arguments.toArray(String[]::new);
      return ToolProvider.getSystemJavaCompiler().run(null, log, log, words) == 0;
    }
  }
}
