package dev.mutate.benchmarks;

import static dev.mutate.benchmarks.Markdown.code;
import static dev.mutate.benchmarks.Markdown.share;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The four runs of one subject, side by side.
 *
 * @param likeForLike Mutate with {@code --operators pit}
 * @param tunedPit PIT with our worker flags, unless that run was left out
 * @param reusedPit whether a run of PIT is from an earlier benchmark
 */
record SpeedReport(
    Subject subject,
    int jobs,
    Run<Mutant> likeForLike,
    Run<Mutant> defaults,
    Run<PitMutant> pit,
    Optional<Run<PitMutant>> tunedPit,
    boolean reusedPit) {

  String markdown() {
    Markdown report = new Markdown().heading(subject.title());
    report.paragraph(conditions(jobs));
    if (reusedPit) {
      report.paragraph(
          "**PIT's results and times are reused: the ratios are not from one back-to-back run.**");
    }
    List<List<String>> rows = new ArrayList<>();
    rows.add(ourRow("Mutate, `--operators pit`", likeForLike));
    rows.add(ourRow("Mutate, default operators", defaults));
    rows.add(row("PIT, unconfigured", pit, "", ""));
    tunedPit.ifPresent(
        run -> rows.add(row("PIT, " + code(String.join(" ", Mutate.JVM_FLAGS)), run, "", "")));
    report.table(
        List.of(
            "Run",
            "Wall time",
            "Peak memory",
            "Mutants",
            "Ratio to PIT",
            "Ratio to PIT with our flags"),
        rows);
    report.paragraph(
        "A ratio is PIT's wall time over ours. Verdicts below are those of `--operators pit` and of unconfigured PIT.");
    addVerdicts(report, pit, likeForLike);
    return report.toString();
  }

  /** The geometric means of the like-for-like ratios. */
  static String means(List<SpeedReport> all) {
    String tuned =
        all.stream().allMatch(each -> each.tunedPit().isPresent())
            ? ", %s times PIT with our flags"
                .formatted(mean(all, each -> each.tunedPit().orElseThrow()))
            : "";
    return "Geometric mean: %s times unconfigured PIT%s."
        .formatted(mean(all, SpeedReport::pit), tuned);
  }

  private static String mean(List<SpeedReport> all, Function<SpeedReport, Run<PitMutant>> peer) {
    return Markdown.tenths(
        Math.exp(
            all.stream()
                .mapToDouble(
                    each ->
                        Math.log(
                            peer.apply(each).cost().seconds()
                                / each.likeForLike().cost().seconds()))
                .average()
                .orElseThrow()));
  }

  static String conditions(int jobs) {
    return "Workers: %d each. Cores: %d. Java %s. PIT %s."
        .formatted(
            jobs, Runtime.getRuntime().availableProcessors(), Runtime.version(), Pit.VERSION);
  }

  private List<String> ourRow(String name, Run<Mutant> run) {
    return row(name, run, ratio(pit, run), tunedPit.map(tuned -> ratio(tuned, run)).orElse(""));
  }

  private static List<String> row(String name, Run<?> run, String ratio, String tunedRatio) {
    return List.of(
        name,
        Markdown.time(run.cost()),
        Markdown.memory(run.cost()),
        String.valueOf(run.mutants().size()),
        ratio,
        tunedRatio);
  }

  static String ratio(Run<PitMutant> theirs, Run<Mutant> ours) {
    return Markdown.tenths(theirs.cost().seconds() / ours.cost().seconds()) + "x";
  }

  static void addVerdicts(Markdown report, Run<PitMutant> pit, Run<Mutant> ours) {
    Matching matching = Matching.of(pit.mutants(), ours.mutants());
    int paired = matching.pairs().size();
    report.paragraph(
        String.join(
            "\n",
            "- PIT's mutants that we make: " + share(paired, pit.mutants().size()),
            "- Verdicts that agree: " + share(paired - matching.differences().size(), paired),
            "- Ambiguous, so counted as neither made nor agreeing: " + matching.ambiguousCount(),
            "- Our statuses: " + tally(ours.mutants().stream().map(Mutant::status)),
            "- PIT's statuses: " + tally(pit.mutants().stream().map(PitMutant::status))));
    report.findings(
        "PIT's mutants that we do not make",
        List.of("Place", "Operator", "Description", "PIT"),
        matching.notMade().stream()
            .map(
                mutant ->
                    List.of(
                        mutant.place(),
                        mutant.operator(),
                        code(mutant.description()),
                        mutant.status()))
            .toList());
    report.findings(
        "Ambiguous: the tools make different numbers of one edit on one line",
        List.of("Place", "Operator", "Description", "Mutate", "PIT"),
        matching.ambiguities().stream().map(SpeedReport::ambiguity).toList());
    report.findings(
        "Verdicts that differ",
        List.of("Place", "Operator", "Description", "Id", "Mutate", "PIT"),
        matching.differences().stream().map(SpeedReport::difference).toList());
  }

  private static String tally(Stream<String> statuses) {
    return statuses
        .collect(groupingBy(status -> status, TreeMap::new, counting()))
        .entrySet()
        .stream()
        .map(entry -> entry.getValue() + " " + entry.getKey())
        .collect(joining(", "));
  }

  private static List<String> ambiguity(Matching.Ambiguity group) {
    PitMutant first = group.pit().get(0);
    return List.of(
        first.place(),
        first.operator(),
        code(first.description()),
        group.ours().stream()
            .map(mutant -> mutant.id() + " " + mutant.status())
            .collect(joining(", ")),
        group.pit().stream().map(PitMutant::status).collect(joining(", ")));
  }

  private static List<String> difference(Matching.Pair pair) {
    Mutant ours = pair.ours();
    return List.of(
        ours.place(),
        ours.operator(),
        code(ours.description()),
        ours.id(),
        ours.status(),
        pair.pit().status());
  }
}
