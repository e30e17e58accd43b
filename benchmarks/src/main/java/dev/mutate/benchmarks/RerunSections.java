package dev.mutate.benchmarks;

import dev.mutate.benchmarks.Trial.Outcome;
import dev.mutate.benchmarks.edits.Script;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The sections of 'reruns'. Each prints its report, and says whether all was as it must be. */
record RerunSections(Trials trials, long seed) {
  private static final String HISTORY = "history";
  private static final String SKIP_FAILING = "--skip-failing-tests";
  private static final int UNCHANGED_RERUNS = 3;
  private static final int METHODS = 11;
  private static final int KILLS = 5;

  private interface Measurement {
    void run() throws IOException, InterruptedException;
  }

  boolean unchanged() throws IOException, InterruptedException {
    Trial trial = trials.start("unchanged");
    RerunReport report = new RerunReport("Nothing changed", "Run");
    return trials.isDryRun()
        || measure(
            report,
            () -> {
              Outcome clean = trial.run("clean", HISTORY);
              List<Outcome> reruns = new ArrayList<>();
              for (int number = 1; number <= UNCHANGED_RERUNS; number++) {
                // A build gives the class files new timestamps, which must not count.
                trial.checkOut(trials.currentRelease());
                String name = "Rerun " + number;
                Outcome rerun = trial.run(name, HISTORY);
                report.addCompared(name, rerun, clean);
                report.requireNoneExecuted(name, rerun);
                reruns.add(rerun);
              }
              report.addMedians(reruns, clean);
            });
  }

  /** Failing tests are not skipped here, so an edit that broke one would stop the benchmark. */
  boolean methods() throws IOException, InterruptedException {
    Script script = Script.ofMethods(METHODS, seed, trials.kills());
    Trial trial = trials.start("methods");
    if (trials.isDryRun()) {
      return onlyApply(trial, script, METHODS);
    }
    RerunReport report =
        new RerunReport("One method changed (seed " + seed + ")", "Edit", "Change");
    return measure(
        report,
        () -> {
          Outcome clean = trial.run("clean", HISTORY);
          List<Outcome> reruns = new ArrayList<>();
          for (int number = 1; number <= METHODS; number++) {
            String change = trial.applyNext(script).description();
            String name = "Edit " + number;
            Outcome rerun = trial.run(name, HISTORY);
            if (number < METHODS) {
              report.addTimed(name, rerun, clean, change);
            } else {
              report.addCompared(name, rerun, trial.runClean(name + ", clean"), change);
            }
            reruns.add(rerun);
          }
          report.addMedians(reruns, clean);
        });
  }

  boolean edits(int from, int to, @Nullable Path otherJava)
      throws IOException, InterruptedException {
    Script script = Script.ofEveryKind(seed, trials.kills(), trials.earlierLibraries(), otherJava);
    int last = Math.min(to, Script.lengthOfEveryKind(otherJava));
    Trial trial = trials.start("edits", SKIP_FAILING);
    if (trials.isDryRun()) {
      return onlyApply(trial, script, last);
    }
    onlyApply(trial, script, from - 1);
    RerunReport report =
        new RerunReport(
            "Edits of every kind (seed " + seed + ")",
            "Edit",
            "Kind",
            "Change",
            "Verdicts changed");
    if (otherJava == null) {
      report.note("The JDK was not changed: that needs --other-java.");
    }
    return measure(
        report,
        () -> {
          Outcome before = trial.run("clean", HISTORY);
          for (int number = from; number <= last; number++) {
            Script.Applied edit = trial.applyNext(script);
            String name = "Edit " + number;
            Outcome rerun = trial.run(name, HISTORY);
            Outcome clean = trial.runClean(name + ", clean");
            String changed = String.valueOf(RerunReport.changedVerdicts(before, clean));
            report.addCompared(
                name, rerun, clean, edit.kind().toString(), edit.description(), changed);
            if (edit.kind().leavesTheCodeAlone()) {
              report.requireNoneExecuted(name, rerun);
            }
            before = clean;
          }
        });
  }

  boolean release() throws IOException, InterruptedException {
    Trial trial = trials.start("release", SKIP_FAILING);
    trial.checkOut(trials.earlierRelease());
    RerunReport report = new RerunReport("From one release to the next", "Run", "Verdicts changed");
    return trials.isDryRun()
        || measure(
            report,
            () -> {
              Outcome before = trial.run("earlier release", HISTORY);
              trial.checkOut(trials.currentRelease());
              Outcome rerun = trial.run("rerun", HISTORY);
              Outcome clean = trial.runClean("clean");
              report.addCompared(
                  "Rerun",
                  rerun,
                  clean,
                  String.valueOf(RerunReport.changedVerdicts(before, clean)));
            });
  }

  boolean kills() throws IOException, InterruptedException {
    Trial trial = trials.start("kills");
    RerunReport report =
        new RerunReport("After SIGKILL (seed " + seed + ")", "Run", "Killed at", "Time lost");
    return trials.isDryRun()
        || measure(
            report,
            () -> {
              Outcome clean = trial.runClean("clean");
              SplittableRandom random = new SplittableRandom(seed);
              for (int number = 1; number <= KILLS; number++) {
                // One in each fifth of the run, less its last tenth, which a quicker run would not
                // reach.
                double moment =
                    0.9 * clean.cost().seconds() * (number - random.nextDouble()) / KILLS;
                String name = "Kill " + number;
                String out = HISTORY + "-" + number;
                boolean killed = trial.launch(name, out).killAfter(moment);
                Outcome rerun = trial.run(name + ", finishing", out);
                double lost = moment + rerun.cost().seconds() - clean.cost().seconds();
                report.addCompared(
                    name,
                    rerun,
                    clean,
                    killed ? Markdown.time(moment) : "it had finished",
                    killed ? Markdown.time(lost) : "");
              }
            });
  }

  private static boolean onlyApply(Trial trial, Script script, int count) throws IOException {
    for (int number = 1; number <= count; number++) {
      trial.applyNext(script);
    }
    return true;
  }

  /** A run that fails an hour in must not take the rows before it along. */
  private static boolean measure(RerunReport report, Measurement measurement)
      throws IOException, InterruptedException {
    try {
      measurement.run();
    } finally {
      System.out.println(report);
    }
    return report.passed();
  }
}
