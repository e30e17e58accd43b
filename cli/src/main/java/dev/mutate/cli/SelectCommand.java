package dev.mutate.cli;

import static dev.mutate.report.TerminalText.count;

import dev.mutate.model.BadInputException;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.LeftOutTest;
import dev.mutate.model.Matrix;
import dev.mutate.model.Result;
import dev.mutate.report.TerminalText;
import dev.mutate.report.stored.StoredMatrix;
import dev.mutate.selection.Filters;
import dev.mutate.selection.RecentFailures;
import dev.mutate.selection.Selection;
import dev.mutate.selection.SelectionFiles;
import dev.mutate.selection.SelectionTables;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code mutate select}. */
@CommandLine.Command(
    name = "select",
    description =
        "After run --matrix: the fastest set of tests that keeps every kill, for a first stage in CI.",
    footer = {
      "%nExamples:",
      "  mutate select",
      "  mutate select --budget 30s --failures old-reports",
      "  mvn test -Dtest=\"$(mutate select --print surefire)\""
    })
final class SelectCommand implements Callable<Integer> {
  private static final int MOST_NAMED = 5;

  /** What goes to standard output. */
  enum View {
    TABLE,
    ORDER,
    SPARE,
    SUREFIRE,
    GRADLE
  }

  @Option(
      names = "--budget",
      paramLabel = "DURATION",
      description = "Keep the most kills that tests of this much time can, such as 30s.")
  private @Nullable Duration budget;

  @Option(
      names = "--failures",
      paramLabel = "PATH",
      description =
          "JUnit XML reports, or a folder of them, whose failed tests go first; repeatable. Default: those that Maven or Gradle left.")
  private List<Path> failures = new ArrayList<>();

  @Option(
      names = "--print",
      paramLabel = "WHAT",
      description =
          "table (the default); order, of the whole suite; spare, the tests that kill nothing or nothing of their own; surefire or gradle, the filter alone.")
  private View view = View.TABLE;

  @Mixin private final LastRunOptions lastRun = new LastRunOptions();

  @Override
  public Integer call() throws IOException {
    Path out = lastRun.out();
    LastRun run = LastRun.withMatrix(out);
    Result result = run.verdicts();
    Matrix matrix = StoredMatrix.read(result, run.project(), out);
    Selection selection =
        Selection.of(matrix, budget, RecentFailures.in(matrix, failures, Terminal::say));
    List<String> failing =
        Stream.concat(
                result.leftOutTests().stream().map(LeftOutTest::name), matrix.unfit().stream())
            .distinct()
            .toList();
    Path folder = out.resolve(SelectionFiles.FOLDER);
    try {
      SelectionFiles.write(selection, failing, folder);
    } catch (IOException failure) {
      throw new BadInputException(
          "Cannot write to %s (%s). Check that it is a folder which you may write."
              .formatted(folder, failure),
          failure);
    }
    print(selection, failing, folder);
    warn(result, matrix, failing);
    return ExitCode.DONE;
  }

  private void print(Selection selection, List<String> failing, Path folder) {
    PrintWriter terminal = Terminal.out();
    SelectionTables tables = new SelectionTables(selection, terminal);
    Filters filters = new Filters(selection.chosen());
    switch (view) {
      case TABLE -> {
        tables.overview();
        terminal.println();
        terminal.println("To run them as a first stage, before the whole suite:");
        new StageCommands(filters, folder)
            .all(selection.hasSeveralSuites())
            .forEach(each -> terminal.println("  " + TerminalText.printable(each)));
      }
      case ORDER -> tables.order(failing);
      case SPARE -> tables.spare();
      case SUREFIRE -> terminal.println(filters.surefire());
      case GRADLE -> terminal.println(filters.gradleArguments());
    }
    terminal.flush();
  }

  private static void warn(Result result, Matrix matrix, List<String> failing) {
    List<JudgedMutant> lost =
        result.mutants().stream()
            .filter(each -> each.verdict().status().isKill())
            .filter(each -> !matrix.kills().containsKey(each.mutant().id()))
            .toList();
    if (!lost.isEmpty()) {
      Terminal.say(
          "No selection keeps %s, made only by a relation or by tests that did not repeat it: %s"
              .formatted(
                  count(lost.size(), "kill"),
                  some(lost.stream().map(each -> TerminalText.shortId(each.mutant())).toList())));
    }
    if (!failing.isEmpty()) {
      Terminal.say("Never selected, for failing without a mutant: " + some(failing));
    }
    if (result.summary().errors() > 0) {
      Terminal.say(
          "The selection knows nothing of %s that ended as errors."
              .formatted(count(result.summary().errors(), "mutant")));
    }
  }

  private static String some(List<String> names) {
    return names.stream().limit(MOST_NAMED).collect(Collectors.joining(", "))
        + (names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more" : "");
  }
}
