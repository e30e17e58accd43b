package dev.mutate.report;

import static java.util.stream.Collectors.groupingBy;

import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Summary;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Counts by class, the classes with most unkilled mutants first. */
final class ClassTable {
  private static final int MAX_ROWS = 20;

  private record Row(String name, Summary summary) {
    int unkilled() {
      return summary.survived() + summary.notCovered();
    }
  }

  private ClassTable() {}

  /** Prints the table and an empty line, or nothing if no mutant is scored. */
  static void print(List<JudgedMutant> mutants, PrintWriter out) {
    List<Row> rows =
        mutants.stream().collect(groupingBy(each -> each.mutant().className())).entrySet().stream()
            .map(
                type -> new Row(TerminalText.printable(type.getKey()), Summary.of(type.getValue())))
            .filter(row -> row.summary().total() > 0)
            .sorted(Comparator.comparingInt(Row::unkilled).reversed().thenComparing(Row::name))
            .toList();
    if (rows.isEmpty()) {
      return;
    }
    List<Row> shown = rows.subList(0, Math.min(MAX_ROWS, rows.size()));
    int width = shown.stream().mapToInt(row -> row.name().length()).reduce(5, Math::max);
    String format = "%-" + width + "s  %7s  %6s  %8s  %11s  %7s%n";
    out.printf(format, "Class", "Mutants", "Killed", "Survived", "Not covered", "Score");
    for (Row row : shown) {
      Summary counts = row.summary();
      out.printf(
          Locale.ROOT,
          format,
          row.name(),
          counts.total(),
          counts.killed(),
          counts.survived(),
          counts.notCovered(),
          SummaryLines.percent(counts.score()));
    }
    List<Row> rest = rows.subList(shown.size(), rows.size());
    if (!rest.isEmpty()) {
      out.println(
          "... and "
              + rest.size()
              + (rest.size() == 1 ? " more class, with " : " more classes, with ")
              + TerminalText.count(rest.stream().mapToInt(Row::unkilled).sum(), "unkilled mutant"));
    }
    out.println();
  }
}
