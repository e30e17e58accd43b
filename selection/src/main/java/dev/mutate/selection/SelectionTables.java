package dev.mutate.selection;

import static dev.mutate.report.TerminalText.count;
import static dev.mutate.report.TerminalText.printable;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** A selection on the terminal. Names come last in a row, so that none can shift a column. */
public final class SelectionTables {
  private static final int MOST_IN_BRIEF = 10;
  private static final String ROW = "%5s  %6s  %6s  %6s  %7s  %10s  %s%n";

  private final Selection selection;
  private final PrintWriter out;
  private final boolean hasSeveralSuites;

  public SelectionTables(Selection selection, PrintWriter out) {
    this.selection = selection;
    this.out = out;
    hasSeveralSuites = selection.hasSeveralSuites();
  }

  /** The chosen tests, a few of those that add nothing, and what is saved. */
  public void overview() {
    table(selection.chosen());
    out.println();
    spare(MOST_IN_BRIEF);
    summary();
  }

  /**
   * The whole suite in order.
   *
   * @param failing the tests that the run left out
   */
  public void order(List<String> failing) {
    table(failing, selection.all());
  }

  /** All tests that kill nothing, or nothing of their own. */
  public void spare() {
    spare(Integer.MAX_VALUE);
  }

  private void spare(int most) {
    List<Step> nothing = selection.killingNothing();
    List<Step> shared = selection.killingNothingOfTheirOwn();
    list("Tests that kill nothing", nothing, most);
    list("Tests that kill nothing of their own", shared, most);
    if (!nothing.isEmpty() || !shared.isEmpty()) {
      out.println(
          "Keep these tests: they may check what no mutant changes, and they stand in for each other.");
      out.println();
    }
  }

  private void list(String title, List<Step> steps, int most) {
    out.println(title + " (" + steps.size() + ")" + (steps.isEmpty() ? "" : ":"));
    steps.stream().limit(most).forEach(step -> out.println("  " + name(step)));
    if (steps.size() > most) {
      out.println("  ... and " + (steps.size() - most) + " more, which --print spare lists");
    }
    out.println();
  }

  private void table(List<Step> steps) {
    table(List.of(), steps);
  }

  private void table(List<String> failing, List<Step> steps) {
    out.printf(ROW, "Order", "Kills", "Own", "New", "So far", "Time", "Test");
    int place = 0;
    for (String name : failing) {
      out.printf(ROW, ++place, "", "", "", "", "", printable(name) + "  (failed in the run)");
    }
    int soFar = 0;
    int all = Selection.kills(selection.all());
    for (Step step : steps) {
      soFar += step.added();
      out.printf(
          ROW,
          ++place,
          step.kills(),
          step.own(),
          step.added(),
          percent(soFar, all),
          time(step.time()),
          name(step) + (step.hasFailed() ? "  (failed recently)" : ""));
    }
  }

  private void summary() {
    List<Step> chosen = selection.chosen();
    Duration whole = Selection.time(selection.all());
    Duration time = Selection.time(chosen);
    out.printf(
        "Selected %s of %s, which keep %s of %s.%n",
        chosen.size(),
        count(selection.all().size(), "test"),
        Selection.kills(chosen),
        count(Selection.kills(selection.all()), "kill"));
    out.printf(
        "In a warm JVM they take %s of %s, which saves %s and %s of the time.%n",
        time(time),
        time(whole),
        count(selection.all().size() - chosen.size(), "test"),
        percent(whole.minus(time).toNanos(), whole.toNanos()));
    if (Selection.kills(chosen) < Selection.kills(selection.all())) {
      out.println(
          selection.isBest()
              ? "No set within the budget keeps more."
              : "That is the best set found within the budget; the search could not try them all.");
    } else {
      out.println(
          selection.isBest()
              ? "No cheaper set keeps them all."
              : "That is the cheapest set found; the search could not try them all.");
    }
  }

  private String name(Step step) {
    return printable(step.test().name() + (hasSeveralSuites ? "  in " + step.test().suite() : ""));
  }

  /** Rounded down, so that only all is 100%. */
  private static String percent(long part, long whole) {
    return String.format(Locale.ROOT, "%.1f%%", Math.floor(1000.0 * part / whole) / 10);
  }

  private static String time(Duration time) {
    double millis = time.toNanos() / 1e6;
    return millis < 1000
        ? String.format(Locale.ROOT, "%.1f ms", millis)
        : String.format(Locale.ROOT, "%.2f s", millis / 1000);
  }
}
