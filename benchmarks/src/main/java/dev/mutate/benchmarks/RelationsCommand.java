package dev.mutate.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "relations",
    header = "Measures what inferred relations kill, beside GenMorph's published figures.",
    description =
        "For each method: infers relations with seed 1, judges PIT's operators by them alone with seed 2, and checks them on 10,000 inputs with seed 3.")
final class RelationsCommand implements Callable<Integer> {
  private static final int FRESH_INPUTS = 10_000;
  private static final double PATIENCE_SECONDS = 3600;

  @Mixin Settings settings = new Settings();

  @Parameters(
      paramLabel = "METHOD",
      description = "Names of methods, such as gcd. Default: all 22.")
  List<String> methods = new ArrayList<>();

  /** A row of {@code relation-subjects.tsv}. */
  private record Method(
      String artifact,
      String className,
      String name,
      String descriptor,
      int publishedKilled,
      int publishedMutants) {
    static Method of(String line) {
      String[] cells = line.split("\t", -1);
      return new Method(
          cells[0],
          cells[1],
          cells[2],
          cells[3],
          Integer.parseInt(cells[4]),
          Integer.parseInt(cells[5]));
    }
  }

  private record Score(
      Method method, double seconds, int relations, int falseAlarms, int killed, int mutants) {}

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<Score> scores = new ArrayList<>();
    for (Method method : chosen()) {
      scores.add(measure(method));
      System.err.println(row(scores.get(scores.size() - 1)));
    }
    Function<ToIntFunction<Score>, Integer> sum = part -> scores.stream().mapToInt(part).sum();
    System.out.println(
        new Markdown()
            .table(
                List.of(
                    "Method",
                    "Inference",
                    "Relations",
                    "False alarms",
                    "Killed",
                    "GenMorph, best of twelve"),
                scores.stream().map(RelationsCommand::row).toList())
            .paragraph(
                "Killed: %s. GenMorph: %s. False alarms: %s. Longest inference: %s."
                    .formatted(
                        Markdown.share(sum.apply(Score::killed), sum.apply(Score::mutants)),
                        Markdown.share(
                            sum.apply(each -> each.method().publishedKilled()),
                            sum.apply(each -> each.method().publishedMutants())),
                        Markdown.share(sum.apply(Score::falseAlarms), sum.apply(Score::relations)),
                        Markdown.time(
                            scores.stream().mapToDouble(Score::seconds).max().orElseThrow()))));
    return Benchmarks.DONE;
  }

  private List<Method> chosen() throws IOException {
    try (InputStream in =
        requireNonNull(RelationsCommand.class.getResourceAsStream("relation-subjects.tsv"))) {
      List<Method> all =
          new String(in.readAllBytes(), UTF_8).lines().skip(1).map(Method::of).toList();
      List<String> names = all.stream().map(Method::name).toList();
      if (!names.containsAll(methods)) {
        throw new BenchmarkException("The methods are " + String.join(", ", names) + ".");
      }
      return all.stream()
          .filter(each -> methods.isEmpty() || methods.contains(each.name()))
          .toList();
    }
  }

  private Score measure(Method method) throws IOException, InterruptedException {
    Path cache = Files.createDirectories(settings.cache().resolve("relations"));
    Path jar =
        Maven.download(
            method.artifact(), cache.resolve(method.artifact().replace(':', '-') + ".jar"));
    Path folder = Files.createTempDirectory(cache, method.name() + "-");
    long start = System.nanoTime();
    launch(method, jar, folder, "relations infer --seed 1").exitCodeWithin(PATIENCE_SECONDS);
    double seconds = (System.nanoTime() - start) / 1e9;
    if (!Files.exists(folder.resolve("out/relations"))) {
      launch(method, jar, folder, "list").run();
      return new Score(
          method, seconds, 0, 0, 0, Results.read(Mutate.results(folder)).mutants().size());
    }
    // A relation that fails on the original kills nothing.
    launch(
            method,
            jar,
            folder,
            "run --seed 2 --relations out/relations --skip-failing-tests --format none")
        .run();
    List<Mutant> mutants = Results.read(Mutate.results(folder)).mutants();
    Launch check =
        launch(
            method,
            jar,
            folder,
            "relations check --seed 3 --relations out/relations --tries " + FRESH_INPUTS);
    check.exitCodeWithin(PATIENCE_SECONDS);
    List<String> checks =
        Files.readAllLines(check.log()).stream()
            .filter(line -> line.matches("(holds|vacuous|violated|flaky|broken) .*"))
            .toList();
    return new Score(
        method,
        seconds,
        checks.size(),
        (int) checks.stream().filter(line -> !line.matches("(holds|vacuous) .*")).count(),
        (int) mutants.stream().filter(each -> each.verdict() == Verdict.KILLED).count(),
        mutants.size());
  }

  private Launch launch(Method method, Path jar, Path folder, String words) {
    List<String> command = settings.mutate().command(words.split(" "));
    command.addAll(
        List.of(
            "--classes",
            jar.toString(),
            "--include",
            method.className() + "#" + method.name() + method.descriptor()));
    command.addAll(List.of("--operators", "pit", "--out", "out"));
    String job = words.replaceAll("relations | --.*", "");
    return new Launch(method.name() + ": " + job, command, folder, folder.resolve(job + ".log"));
  }

  private static List<String> row(Score score) {
    Method method = score.method();
    return List.of(
        Markdown.code(method.name()),
        Markdown.time(score.seconds()),
        String.valueOf(score.relations()),
        String.valueOf(score.falseAlarms()),
        score.killed() + " of " + score.mutants(),
        method.publishedKilled() + " of " + method.publishedMutants());
  }
}
