package dev.mutate.benchmarks;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** A report, built block by block. */
final class Markdown {
  private final List<String> blocks = new ArrayList<>();

  Markdown heading(String text) {
    return paragraph("## " + text);
  }

  Markdown paragraph(String text) {
    blocks.add(text + "\n");
    return this;
  }

  Markdown table(List<String> header, List<List<String>> rows) {
    blocks.add(
        row(header)
            + row(Collections.nCopies(header.size(), "---"))
            + rows.stream().map(Markdown::row).collect(joining()));
    return this;
  }

  /** A table under its own heading, or nothing where there are no rows. */
  Markdown findings(String title, List<String> header, List<List<String>> rows) {
    return rows.isEmpty() ? this : paragraph("### " + title).table(header, rows);
  }

  private static String row(List<String> cells) {
    // A bare | ends the cell even inside code, and descriptions hold | and ||.
    return cells.stream()
        .map(cell -> cell.replace("|", "\\|"))
        .collect(joining(" | ", "| ", " |\n"));
  }

  static String code(String text) {
    return "`" + text + "`";
  }

  static String time(Cost cost) {
    return time(cost.seconds());
  }

  static String time(double seconds) {
    return String.format(Locale.ROOT, "%.1f s", seconds);
  }

  static String memory(Cost cost) {
    return (cost.peakBytes() >> 20) + " MiB";
  }

  /** Rounded down, so that a figure just short of a target never seems to meet it. */
  static String tenths(double value) {
    return BigDecimal.valueOf(value).setScale(1, RoundingMode.DOWN).toPlainString();
  }

  static String share(int part, int whole) {
    return part + " of " + whole + (whole == 0 ? "" : " (" + tenths(100.0 * part / whole) + "%)");
  }

  @Override
  public String toString() {
    return String.join("\n", blocks);
  }
}
