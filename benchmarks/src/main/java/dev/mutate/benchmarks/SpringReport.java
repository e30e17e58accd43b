package dev.mutate.benchmarks;

import java.util.List;

/** A run of each tool on the Spring Boot example, with the contexts that it started. */
record SpringReport(
    Subject subject,
    int jobs,
    Run<Mutant> ours,
    ContextCounter.Count ourCount,
    Pit.Setup setup,
    Run<PitMutant> pit,
    ContextCounter.Count pitCount) {
  private static final int MUTANTS_FOR_A_CONTEXT = 10;

  boolean hasFewContexts() {
    return ourCount.contexts() <= mostContexts();
  }

  private int mostContexts() {
    return ours.mutants().size() / MUTANTS_FOR_A_CONTEXT;
  }

  String markdown() {
    Markdown report = new Markdown().heading(subject.title());
    report.paragraph(SpeedReport.conditions(jobs));
    report.table(
        List.of("Run", "Mutants", "Contexts", "JVMs with a context", "Wall time", "Peak memory"),
        List.of(
            row("Mutate, default operators", ours, ourCount),
            row(
                setup == Pit.Setup.UNCONFIGURED ? "PIT, unconfigured" : "PIT with our flags",
                pit,
                pitCount)));
    report.paragraph(
        "PIT's wall time over ours: %s. A tenth of our mutants is %d, and our contexts are %s that."
            .formatted(
                SpeedReport.ratio(pit, ours),
                mostContexts(),
                hasFewContexts() ? "within" : "**over**"));
    SpeedReport.addVerdicts(report, pit, ours);
    return report.toString();
  }

  private static List<String> row(String name, Run<?> run, ContextCounter.Count count) {
    return List.of(
        name,
        String.valueOf(run.mutants().size()),
        String.valueOf(count.contexts()),
        String.valueOf(count.jvms()),
        Markdown.time(run.cost()),
        Markdown.memory(run.cost()));
  }
}
