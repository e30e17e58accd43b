package dev.mutate.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.mutate.benchmarks.edits.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "reruns",
    header = "Checks the time and the verdicts of runs that reuse a history.",
    description =
        "Compiles commons-cli from its sources, changes it, and compares each rerun with a clean"
            + " run. Exits with 1 if a verdict or a line differs, or if a mutant is executed where"
            + " no code changed. A time-out is a kill.")
final class RerunsCommand implements Callable<Integer> {
  enum Section {
    UNCHANGED,
    METHODS,
    EDITS,
    RELEASE,
    KILLS
  }

  @Mixin Settings settings = new Settings();

  @Spec @Nullable CommandSpec spec;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description =
          "Picks the places of edits and the moments of kills. Default: ${DEFAULT-VALUE}.")
  long seed = 1;

  @Option(
      names = "--from",
      paramLabel = "N",
      converter = Settings.Count.class,
      description = "The first of the 'edits' to measure. Those before it are only applied.")
  int from = 1;

  @Option(
      names = "--to",
      paramLabel = "N",
      converter = Settings.Count.class,
      description = "The last of the 'edits' to measure.")
  int to = Integer.MAX_VALUE;

  @Option(
      names = "--other-java",
      paramLabel = "PATH",
      description =
          "The java command of another JDK, for the last of the 'edits'. Without it, that edit is left out.")
  @Nullable Path otherJava;

  @Option(
      names = "--include",
      paramLabel = "GLOB",
      description = "Mutates only these classes, for a quick pass; repeatable.")
  List<String> includes = List.of();

  @Option(names = "--dry-run", description = "Applies and compiles the edits, and runs nothing.")
  boolean dryRun;

  @Parameters(
      paramLabel = "[SECTION...]",
      hideParamSyntax = true,
      arity = "1",
      split = ",",
      defaultValue = "unchanged,methods,edits,release,kills",
      description = "Any of unchanged, methods, edits, release and kills. Default: all.")
  List<Section> sections = List.of();

  @Override
  public Integer call() throws IOException, InterruptedException {
    checkUsage();
    Trials trials = new Trials(settings, includes, dryRun);
    RerunSections run = new RerunSections(trials, seed);
    boolean passed = true;
    for (Section section : sections) {
      passed &=
          switch (section) {
            case UNCHANGED -> run.unchanged();
            case METHODS -> run.methods();
            case EDITS -> run.edits(from, to, otherJava);
            case RELEASE -> run.release();
            case KILLS -> run.kills();
          };
    }
    return passed ? Benchmarks.DONE : Benchmarks.VERDICTS_DIFFER;
  }

  private void checkUsage() {
    if (otherJava != null && !(Files.isRegularFile(otherJava) && Files.isExecutable(otherJava))) {
      throw badUsage("--other-java: " + otherJava + " is no command. Name a JDK's bin/java.");
    }
    int last = Math.min(to, Script.lengthOfEveryKind(otherJava));
    if (from > last) {
      throw badUsage("--from " + from + " is past the last edit, which is " + last + ".");
    }
  }

  private ParameterException badUsage(String message) {
    return new ParameterException(requireNonNull(spec).commandLine(), message);
  }
}
