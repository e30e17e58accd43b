package dev.mutate.selection;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Matrix;
import dev.mutate.model.TestName;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;

/** The tests of a matrix that the build's own reports show as failed. */
public final class RecentFailures {
  private static final List<String> USUAL_FOLDERS =
      List.of("target/surefire-reports", "target/failsafe-reports", "build/test-results");

  private RecentFailures() {}

  /**
   * Their places, those of the newest report first.
   *
   * @param given files and folders of reports; if empty, those that the builds have left
   * @param warnings takes a sentence about each report that cannot be read
   */
  public static List<Integer> in(Matrix matrix, List<Path> given, Consumer<String> warnings) {
    for (Path path : given) {
      if (!Files.exists(path)) {
        throw new BadInputException(
            "--failures names "
                + path
                + ", which does not exist. Give a JUnit XML report, or a folder of them.");
      }
    }
    List<Path> roots =
        given.isEmpty()
            ? matrix.folders().stream()
                .flatMap(folder -> USUAL_FOLDERS.stream().map(folder::resolve))
                .filter(Files::isDirectory)
                .toList()
            : given;
    Set<Integer> failed = new LinkedHashSet<>();
    for (Path report : reports(roots, warnings)) {
      try {
        TestReport.failures(report).forEach(each -> failed.addAll(meant(each, matrix.tests())));
      } catch (IOException | XMLStreamException unreadable) {
        warnings.accept(
            "Warning: " + report + " is no readable XML, so its failures do not count.");
      }
    }
    return List.copyOf(failed);
  }

  private static List<Path> reports(List<Path> roots, Consumer<String> warnings) {
    List<Path> reports = new ArrayList<>();
    for (Path root : roots) {
      try (Stream<Path> files = Files.walk(root.toRealPath())) {
        files
            .filter(file -> !Files.isDirectory(root) || file.toString().endsWith(".xml"))
            .filter(Files::isRegularFile)
            .forEach(reports::add);
      } catch (IOException | UncheckedIOException unreadable) {
        warnings.accept("Warning: cannot read all reports in " + root + " (" + unreadable + ").");
      }
    }
    reports.sort(
        Comparator.comparingLong((Path file) -> -file.toFile().lastModified())
            .thenComparing(Comparator.naturalOrder()));
    return reports;
  }

  /**
   * A display name hides the method, which the stack trace may still show. A failure that names
   * none, as of a class's set-up, is one of the whole class.
   */
  private static List<Integer> meant(TestReport.Failure failure, List<Matrix.Test> tests) {
    List<Integer> ofClass =
        firstOf(
            IntStream.range(0, tests.size()).boxed().toList(),
            tests,
            List.of(
                name -> name.className().equals(failure.className()),
                name -> name.isIn(failure.className()),
                name -> name.className().equals(failure.suite()),
                name -> name.isIn(failure.suite())));
    String method = failure.name().split("[(\\[{]", 2)[0].strip();
    return firstOf(
        ofClass,
        tests,
        List.of(
            name -> !name.isClass() && name.method().equals(method),
            name -> !name.isClass() && failure.trace().contains("." + name.method() + "("),
            name -> true));
  }

  /** Those that fit the first rule that any fits. */
  private static List<Integer> firstOf(
      List<Integer> places, List<Matrix.Test> tests, List<Predicate<TestName>> rules) {
    return rules.stream()
        .map(rule -> places.stream().filter(at -> tests.get(at).names().anyMatch(rule)).toList())
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }
}
