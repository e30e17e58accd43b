package dev.mutate.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "parts",
    header = "Splits a run's time into its parts, and gives the floor beside it.",
    description =
        "Makes a clean run with '--operators pit', and notes when each phase begins. The workers' own times divide judging.")
final class PartsCommand implements Callable<Integer> {
  private static final List<String> PHASES =
      List.of(
          "Finding mutants",
          "Running the tests",
          "Judging mutants",
          "Confirming survivors",
          "Looking at values");

  @Mixin Settings settings = new Settings();

  @Mixin
  Subjects subjects = new Subjects("commons-cli", "commons-text", "commons-csv", "commons-codec");

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<List<String>> rows = new ArrayList<>();
    for (Subject subject : subjects.chosen) {
      rows.add(measure(SubjectFolder.download(subject, settings.cache())));
    }
    System.out.println(
        new Markdown()
            .table(
                List.of(
                    "Subject",
                    "Start-up",
                    "Weaving",
                    "Recording",
                    "Judging",
                    "On fresh state",
                    "Confirming",
                    "Reports",
                    "Whole run",
                    "Floor",
                    "Its plain suite"),
                rows));
    return Benchmarks.DONE;
  }

  private List<String> measure(SubjectFolder folder) throws IOException, InterruptedException {
    Path run = folder.newRunFolder("parts");
    List<Double> at =
        settings
            .mutate()
            .onJars("run", "in parts", folder, run, List.of("--operators", "pit"))
            .secondsUntil(PHASES);
    double judging = at.get(3) - at.get(2);
    double fresh = judging * shareOnFreshState(run.resolve("out/logs"));
    Floor floor = Floor.of(folder, run.resolve("out"), settings.jobs);
    Stream<Double> parts =
        Stream.of(
            at.get(0),
            at.get(1) - at.get(0),
            at.get(2) - at.get(1),
            judging - fresh,
            fresh,
            at.get(4) - at.get(3),
            at.get(5) - at.get(4),
            at.get(5),
            floor.seconds(),
            floor.suite());
    return Stream.concat(Stream.of(folder.subject().name()), parts.map(Markdown::time)).toList();
  }

  private static double shareOnFreshState(Path logs) throws IOException {
    Map<String, Double> millis = new HashMap<>();
    try (Stream<Path> files = Files.list(logs)) {
      for (Path file : files.filter(each -> each.toString().endsWith("-times.tsv")).toList()) {
        Files.readAllLines(file).stream()
            .map(line -> line.split("\t"))
            .forEach(cells -> millis.merge(cells[0], Double.valueOf(cells[2]), Double::sum));
      }
    }
    double fresh = millis.getOrDefault("judging on fresh state", 0.0);
    return fresh == 0 ? 0 : fresh / (fresh + millis.getOrDefault("judging", 0.0));
  }
}
