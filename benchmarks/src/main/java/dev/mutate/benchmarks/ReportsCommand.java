package dev.mutate.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "reports",
    header = "Measures what hints, diffs and reports cost.",
    description =
        "Times their parts of a run of commons-cli. Then has Chromium open the page of commons-lang3, judged by the tests of one class.")
final class ReportsCommand implements Callable<Integer> {
  private static final String JUDGING = "Judging mutants";
  private static final String LOOKING = "Looking at values";
  private static final int OPENINGS = 3;

  private static final Subject LARGE =
      new Subject(
          "commons-lang3",
          "org.apache.commons:commons-lang3:3.20.0",
          "org.apache.commons.lang3.CharSetTest",
          List.of());

  @Mixin Settings settings = new Settings();

  @Option(names = "--chromium", paramLabel = "FILE", description = "Default: ${DEFAULT-VALUE}.")
  String chromium = "chromium";

  @Override
  public Integer call() throws IOException, InterruptedException {
    Markdown report = new Markdown();
    addShare(report);
    addPage(report);
    System.out.println(report);
    return Benchmarks.DONE;
  }

  /**
   * Whole runs differ by more than is to be measured, so the parts are timed. Diffs are made beside
   * the recording, and all else comes after the verdicts.
   */
  private void addShare(Markdown report) throws IOException, InterruptedException {
    SubjectFolder folder = SubjectFolder.download(Subject.named("commons-cli"), settings.cache());
    Launch plain = launch("without sources", folder);
    List<String> command = new ArrayList<>(plain.command());
    int sources = command.indexOf("--sources");
    command.subList(sources, sources + 2).clear();
    double plainStart =
        new Launch(plain.purpose(), command, plain.workdir(), plain.log())
            .secondsUntil(List.of(JUDGING))
            .get(0);
    List<Double> times = launch("with all reports", folder).secondsUntil(List.of(JUDGING, LOOKING));
    double diffs = Math.max(0, times.get(0) - plainStart);
    double after = times.get(2) - times.get(1);
    report
        .heading(folder.subject().title())
        .table(
            List.of(
                "Whole run",
                "Later start of judging, for diffs",
                "Values, hints and reports",
                "Added"),
            List.of(
                List.of(
                    Markdown.time(times.get(2)),
                    Markdown.time(diffs),
                    Markdown.time(after),
                    Markdown.tenths(100 * (diffs + after) / (times.get(2) - diffs - after))
                        + "%")));
  }

  private Launch launch(String label, SubjectFolder folder) throws IOException {
    Path run = folder.newRunFolder("reports");
    List<String> arguments =
        List.of(
            "--classes",
            folder.mainJar().toString(),
            "--tests",
            folder.testsJar().toString(),
            "--out",
            run.resolve("out").toString());
    return settings.mutate().launch(label, folder, arguments, run.resolve("mutate.log"));
  }

  private void addPage(Markdown report) throws IOException, InterruptedException {
    Launch run = launch("for its page", SubjectFolder.download(LARGE, settings.cache()));
    run.run();
    Path folder = run.log().resolveSibling("out");
    Path page = folder.resolve("report.html");
    report
        .heading(LARGE.title())
        .table(
            List.of("Mutants", "Page", "Chromium with an empty page", "With the page"),
            List.of(
                List.of(
                    String.valueOf(Results.read(folder.resolve(Results.FILE)).mutants().size()),
                    (Files.size(page) >> 20) + " MiB",
                    opening("about:blank", folder),
                    opening(page.toUri().toString(), folder))));
  }

  /** The median time from the browser's start to a screenshot. */
  private String opening(String address, Path folder) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                chromium,
                "--headless",
                "--disable-gpu",
                "--window-size=1280,900",
                "--screenshot=page.png",
                address));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }
    List<Double> times = new ArrayList<>();
    while (times.size() < OPENINGS) {
      times.add(
          new Launch("Opening " + address, command, folder, folder.resolveSibling("chromium.log"))
              .secondsUntil(List.of())
              .get(0));
    }
    return Markdown.time(times.stream().sorted().toList().get(OPENINGS / 2));
  }
}
