package dev.mutate.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "equivalence",
    header = "Tries to kill the mutants that are flagged as equivalent.",
    description =
        "Lists each subject's mutants with all operators, and judges the flagged ones by the subject's own tests. Prints the outcome by rule, and exits with 1 if a proven one is killed, or over 2%% of the likely ones.")
final class EquivalenceCommand implements Callable<Integer> {
  @Mixin Settings settings = new Settings();

  @Option(
      names = "--confirm",
      paramLabel = "EXTENT",
      description = "As for 'mutate run'. Default: ${DEFAULT-VALUE}.")
  String confirm = "suite";

  @Mixin
  Subjects subjects =
      new Subjects(
          "commons-cli", "commons-text", "commons-csv", "commons-codec", "commons-cli-1.5");

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<Flagged> all = new ArrayList<>();
    List<List<String>> rows = new ArrayList<>();
    for (Subject subject : subjects.chosen) {
      SubjectFolder folder = SubjectFolder.download(subject, settings.cache());
      Path runFolder = folder.newRunFolder("equivalence");
      List<String> options = new ArrayList<>(List.of("--operators", "all", "--confirm", confirm));
      Cost listing = settings.mutate().onJars("list", "list", folder, runFolder, options).run();
      int mutants = Results.read(Mutate.results(runFolder)).mutants().size();
      List<Flagged> flagged = Flagged.read(Mutate.results(runFolder));
      rows.add(
          List.of(subject.name(), Markdown.share(flagged.size(), mutants), Markdown.time(listing)));
      if (!flagged.isEmpty()) {
        flagged.forEach(each -> options.add("--only=" + each.id()));
        settings.mutate().onJars("run", "flagged mutants", folder, runFolder, options).run();
        all.addAll(Flagged.read(Mutate.results(runFolder)));
      }
    }
    EquivalenceReport report = new EquivalenceReport(all);
    System.out.println(
        report.addTo(
            new Markdown()
                .heading("Equivalence")
                .table(List.of("Subject", "Flagged", "Listed in"), rows)));
    return report.meetsTargets() ? Benchmarks.DONE : Benchmarks.VERDICTS_DIFFER;
  }
}
