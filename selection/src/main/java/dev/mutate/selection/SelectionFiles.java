package dev.mutate.selection;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.mutate.report.AtomicFile;
import dev.mutate.report.TerminalText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The files in which a selection is handed to other tools. */
public final class SelectionFiles {
  public static final String FOLDER = "mutate-selection";
  public static final String SUREFIRE = "surefire.txt";
  public static final String GRADLE = "gradle.txt";
  public static final String GRADLE_SCRIPT = "selection.init.gradle";
  public static final String TESTS = "tests.txt";
  public static final String ORDER = "order.txt";

  private SelectionFiles() {}

  /**
   * Writes them all.
   *
   * @param failing the tests that the run left out, which lead the whole suite's order
   */
  public static void write(Selection selection, List<String> failing, Path folder)
      throws IOException {
    Files.createDirectories(folder);
    Filters filters = new Filters(selection.chosen());
    write(folder.resolve(SUREFIRE), List.of(filters.surefire()));
    write(folder.resolve(GRADLE), List.of(filters.gradleArguments()));
    write(folder.resolve(TESTS), filters.lines());
    write(
        folder.resolve(ORDER),
        Stream.concat(
                failing.stream(),
                selection.all().stream().map(step -> step.test().name().toString()))
            .distinct()
            .map(TerminalText::printable)
            .toList());
    try (InputStream script = SelectionFiles.class.getResourceAsStream(GRADLE_SCRIPT)) {
      AtomicFile.writeOutput(folder.resolve(GRADLE_SCRIPT), requireNonNull(script)::transferTo);
    }
  }

  private static void write(Path file, List<String> lines) {
    AtomicFile.writeOutput(
        file, out -> out.write((String.join("\n", lines) + "\n").getBytes(UTF_8)));
  }
}
