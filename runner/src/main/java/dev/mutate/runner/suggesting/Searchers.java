package dev.mutate.runner.suggesting;

import static java.util.Objects.requireNonNull;

import dev.mutate.protocol.Brief;
import dev.mutate.protocol.News;
import dev.mutate.protocol.RecordFile;
import dev.mutate.runner.workers.Crew;
import dev.mutate.runner.workers.ProcessTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Shares the sites among JVMs that search, each in a scratch working directory. */
record Searchers(Workshop shop, Brief.Project project, Brief.Rules rules, Path calls) {
  /** For a searcher to finish what it is at. */
  private static final Duration GRACE = Duration.ofSeconds(20);

  private static final Duration TICK = Duration.ofSeconds(1);
  private static final int RESTARTS = 8;

  List<News.Found> search(List<Brief.Site> sites, Duration time) throws InterruptedException {
    int jobs = Math.min(shop.settings().jobs(), sites.size());
    Instant deadline = Instant.now().plus(time);
    Map<Integer, List<News.Found>> found = new ConcurrentHashMap<>();
    shop.progress().phase("Searching for tests", (int) time.toSeconds());
    List<Integer> numbers = IntStream.range(0, jobs).boxed().toList();
    Crew.share(
        jobs,
        numbers,
        (thread, job) -> {
          List<Brief.Site> share =
              IntStream.range(0, sites.size())
                  .filter(at -> at % jobs == job)
                  .mapToObj(sites::get)
                  .toList();
          found.put(job, searchShare(job, share, deadline));
        });
    return numbers.stream().flatMap(job -> requireNonNull(found.get(job)).stream()).toList();
  }

  /** After a call that hangs or crashes the JVM, a new searcher goes on. */
  private List<News.Found> searchShare(int job, List<Brief.Site> sites, Instant deadline)
      throws IOException, InterruptedException {
    List<News.Found> found = new ArrayList<>();
    List<String> banned = new ArrayList<>(rules.banned());
    Path log = Files.createDirectories(shop.settings().logs()).resolve("searcher-" + job + ".log");
    Files.deleteIfExists(log);
    for (int start = 0; start < RESTARTS && Instant.now().isBefore(deadline); start++) {
      Path folder = shop.scratch().newFolder("searcher");
      Path news = folder.resolve("news");
      long seed = shop.settings().seed() * RESTARTS + start;
      Brief brief =
          new Brief(
              project,
              without(sites, found),
              new Brief.Rules(banned, rules.allowed()),
              calls.toString(),
              news.toString(),
              seed,
              deadline.toEpochMilli());
      attend(new SearcherCommand(shop).start(brief, folder, log), job == 0, deadline);
      for (News each : RecordFile.read(news, News.class)) {
        if (each instanceof News.Found test) {
          found.add(test);
        } else if (each instanceof News.Stuck stuck) {
          banned.add(stuck.member());
        } else {
          return found;
        }
      }
    }
    if (Instant.now().isBefore(deadline)) {
      shop.progress()
          .note(
              "Warning: a search ended early, since its JVM kept hanging or crashing. See "
                  + log
                  + ".");
    }
    return found;
  }

  private static List<Brief.Site> without(List<Brief.Site> sites, List<News.Found> found) {
    Set<String> killed =
        found.stream().flatMap(each -> each.kills().stream()).collect(Collectors.toSet());
    return sites.stream()
        .map(
            site ->
                new Brief.Site(
                    site.className(),
                    site.firstProbe(),
                    site.targets().stream().filter(each -> !killed.contains(each.id())).toList(),
                    site.callers(),
                    site.words(),
                    site.numbers()))
        .toList();
  }

  private void attend(Process process, boolean showsProgress, Instant deadline)
      throws InterruptedException {
    try {
      while (!process.waitFor(TICK.toMillis(), TimeUnit.MILLISECONDS)
          && Instant.now().isBefore(deadline.plus(GRACE))) {
        shop.progress().advance(showsProgress && Instant.now().isBefore(deadline) ? 1 : 0);
      }
    } finally {
      ProcessTree.end(process);
    }
  }
}
