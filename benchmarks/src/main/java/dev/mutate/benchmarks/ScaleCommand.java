package dev.mutate.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "scale",
    header = "Measures time, memory and history as projects grow.",
    description =
        "Makes a clean run and a rerun of each subject, with a 1 GB coordinator heap. It fails if a mutant ends as an error.")
final class ScaleCommand implements Callable<Integer> {
  private static final Subject LANG =
      new Subject(
          "commons-lang3",
          "org.apache.commons:commons-lang3:3.20.0",
          "org.apache.commons.lang3.*",
          List.of());

  /**
   * What its POM gives Surefire. Its suite takes minutes, which is too long for each confirmation.
   */
  private static final List<String> LANG_OPTIONS =
      Stream.concat(
              Stream.of("--confirm=reaching", "--skip-failing-tests", "--jvm-arg=-Xmx512m"),
              Stream.of("lang", "lang.reflect", "util", "time", "time.chrono")
                  .map(name -> "--jvm-arg=--add-opens=java.base/java." + name + "=ALL-UNNAMED"))
          .toList();

  @Mixin Settings settings = new Settings();

  @Parameters(
      paramLabel = "SUBJECT",
      description =
          "commons-cli, commons-lang3, or the number of mutants for a generated project. Default: both, 10000 and 100000.")
  List<String> subjects = List.of("commons-cli", LANG.name(), "10000", "100000");

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<List<String>> rows = new ArrayList<>();
    for (String subject : subjects) {
      rows.add(measure(subject));
    }
    System.out.println(
        new Markdown()
            .table(
                List.of(
                    "Subject",
                    "Mutants",
                    "Wall time",
                    "For each mutant",
                    "Peak memory",
                    "History",
                    "Rerun"),
                rows));
    return Benchmarks.DONE;
  }

  private List<String> measure(String name) throws IOException, InterruptedException {
    boolean isGenerated = name.matches("\\d{3,7}");
    boolean isLang = name.equals(LANG.name());
    // A generated project borrows that subject's JUnit.
    SubjectFolder folder =
        SubjectFolder.download(
            isLang ? LANG : Subject.named(isGenerated ? "commons-cli" : name), settings.cache());
    Path run = folder.newRunFolder("scale");
    Launch launch =
        isGenerated
            ? generated(Integer.parseInt(name), folder, run)
            : settings
                .mutate()
                .onJars("run", "all of it", folder, run, isLang ? LANG_OPTIONS : List.of());
    Cost clean = launch.run();
    int mutants = Results.read(Mutate.results(run)).mutants().size();
    return List.of(
        isGenerated ? "generated" : name,
        String.valueOf(mutants),
        Markdown.time(clean),
        Markdown.tenths(1000 * clean.seconds() / mutants) + " ms",
        Markdown.memory(clean),
        Markdown.tenths(Files.size(run.resolve("out/history.db")) / (double) (1 << 20)) + " MiB",
        Markdown.time(launch.run()));
  }

  private Launch generated(int mutants, SubjectFolder lender, Path run) throws IOException {
    Generated.write(run, mutants / Generated.MUTANTS_IN_A_CLASS, lender.libraries());
    List<String> command = settings.mutate().command("run");
    command.addAll(
        List.of(
            "--classes=classes",
            "--tests=tests",
            "--sources=src",
            "--out=out",
            "--classpath=" + lender.lib() + "/*"));
    return new Launch(
        "Running Mutate on " + mutants + " generated mutants",
        command,
        run,
        run.resolve("mutate.log"));
  }
}
