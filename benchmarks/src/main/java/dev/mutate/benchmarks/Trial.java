package dev.mutate.benchmarks;

import dev.mutate.benchmarks.edits.Script;
import dev.mutate.benchmarks.edits.Snapshot;
import dev.mutate.benchmarks.edits.WorkingCopy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A working copy of a subject, and the runs on it. Their output folders and logs lie beside the
 * copy, where no test sees them.
 */
final class Trial {
  private final Mutate mutate;
  private final Path home;
  private final SubjectFolder folder;
  private final WorkingCopy copy;
  private final List<String> options;

  /** A finished run. */
  record Outcome(Cost cost, Results results) {
    Run<Mutant> run() {
      return new Run<>(cost, results.mutants());
    }

    int executed() {
      return results.summary().executed();
    }
  }

  /** The options are for every run, and must say what to mutate. */
  Trial(Mutate mutate, SubjectFolder download, String name, List<String> options)
      throws IOException {
    this.mutate = mutate;
    this.home = download.newRunFolder(name);
    this.folder = new SubjectFolder(download.subject(), home.resolve("project"));
    this.copy = new WorkingCopy(folder.root());
    this.options = options;
    System.err.println("Working in " + home);
  }

  void checkOut(Snapshot snapshot) throws IOException {
    Optional<String> errors = copy.build(snapshot);
    if (errors.isPresent()) {
      throw new BenchmarkException(
          "Cannot compile the sources in " + folder.root() + ":\n" + errors.get());
    }
  }

  Script.Applied applyNext(Script script) throws IOException {
    Script.Applied edit =
        script
            .applyNext(copy)
            .orElseThrow(
                () ->
                    new BenchmarkException(
                        "The sources in %s have no place for the edit after the last one shown. Try another --seed."
                            .formatted(folder.root())));
    System.err.println("Edit " + edit.number() + ", " + edit.kind() + ": " + edit.description());
    return edit;
  }

  /** Runs in an output folder of its own, which has no history. */
  Outcome runClean(String label) throws IOException, InterruptedException {
    return run(label, fileName(label));
  }

  /** Runs with whatever history earlier runs left in the output folder of that name. */
  Outcome run(String label, String out) throws IOException, InterruptedException {
    // A run that wrote nothing must not pass for the one before it.
    Files.deleteIfExists(results(out));
    Cost cost = launch(label, out).run();
    Path kept = Files.copy(results(out), home.resolve(fileName(label) + ".json"));
    return new Outcome(cost, Results.read(kept));
  }

  Path results(String out) {
    return home.resolve(out).resolve(Results.FILE);
  }

  Launch launch(String label, String out) {
    List<String> arguments = new ArrayList<>(options);
    arguments.addAll(List.of("--classes", folder.classes().toString()));
    arguments.addAll(List.of("--tests", folder.testClasses().toString()));
    arguments.addAll(List.of("--out", home.resolve(out).toString()));
    // A mutant that ends as an error is then listed as a difference, and the benchmark goes on.
    arguments.addAll(List.of("--max-errors", "1000000"));
    arguments.addAll(copy.snapshot().options());
    return mutate.launch(label, folder, arguments, home.resolve(fileName(label) + ".log"));
  }

  private static String fileName(String label) {
    return label.toLowerCase(Locale.ROOT).replaceAll("\\W+", "-");
  }
}
