package dev.mutate.cli;

import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Matrix;
import dev.mutate.report.Findings;
import dev.mutate.report.formats.Format;
import dev.mutate.report.stored.StoredRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;

/** The last words of a command that has written a result. */
final class Ending {
  private Ending() {}

  /** Writes the reports, and says where to look. */
  static void report(OutputFolder output, Path out, Findings findings, Set<Format> formats)
      throws IOException {
    output.obstacles(formats).forEach(Terminal::say);
    Path page = output.writeReports(findings, formats).get(Format.HTML);
    Terminal.say("All results are in " + out.resolve(StoredRun.RESULTS));
    if (page != null) {
      Terminal.say("The annotated source is in " + page);
    }
    if (findings.result().mutants().stream().anyMatch(JudgedMutant::isOpen)) {
      Terminal.say("For the gaps with their diffs: mutate show" + outOption(out));
    }
  }

  static void pointTo(Path out, Matrix matrix) {
    Terminal.say(
        matrix.isComplete()
            ? "For the fastest tests that keep every kill: mutate select" + outOption(out)
            : "The matrix is not complete. Another 'mutate run --matrix' goes on with it.");
  }

  private static String outOption(Path out) {
    return out.normalize().equals(Path.of(OutputFolder.DEFAULT))
        ? ""
        : " --out " + Shell.quoted(out);
  }
}
