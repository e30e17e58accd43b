package dev.mutate.benchmarks;

import dev.mutate.benchmarks.edits.Kill;
import dev.mutate.benchmarks.edits.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/** The two releases that 'reruns' works on, and the trials that start from them. */
final class Trials {
  private static final Subject SUBJECT = Subject.named("commons-cli");
  private static final Subject EARLIER = SUBJECT.inVersion("1.10.0");

  private final Mutate mutate;
  private final List<String> includes;
  private final boolean dryRun;
  private final SubjectFolder current;
  private final SubjectFolder earlier;

  Trials(Settings settings, List<String> includes, boolean dryRun)
      throws IOException, InterruptedException {
    this.mutate = settings.mutate();
    this.includes = includes.isEmpty() ? List.of(SUBJECT.glob()) : includes;
    this.dryRun = dryRun;
    this.current = SubjectFolder.download(SUBJECT, settings.cache());
    this.earlier = SubjectFolder.download(EARLIER, settings.cache());
  }

  boolean isDryRun() {
    return dryRun;
  }

  Snapshot currentRelease() throws IOException {
    return Snapshot.read(current.root(), current.lib());
  }

  /**
   * With today's libraries: a change to those would leave nothing to reuse, and so nothing to
   * check.
   */
  Snapshot earlierRelease() throws IOException {
    return Snapshot.read(earlier.root(), current.lib());
  }

  List<Path> earlierLibraries() throws IOException {
    return earlier.libraries();
  }

  /** A compiled copy of the current release. */
  Trial start(String name, String... options) throws IOException {
    List<String> all = new ArrayList<>(List.of(options));
    includes.forEach(glob -> all.addAll(List.of("--include", glob)));
    Trial trial = new Trial(mutate, current, name, all);
    trial.checkOut(currentRelease());
    return trial;
  }

  /**
   * The kills of a clean run, which guide the choice of edits. They are kept, since killers vary
   * from run to run, and a seed must give the same edits for every range of them.
   */
  List<Kill> kills() throws IOException, InterruptedException {
    Path kept = current.root().resolve("guide-%08x.json".formatted(includes.hashCode()));
    if (!Files.exists(kept)) {
      if (dryRun) {
        System.err.println(
            "No run has found the killers yet, so a real run may edit other places.");
        return List.of();
      }
      Trial trial = start("guide");
      trial.run("to find the killers", "out");
      Files.move(trial.results("out"), kept, StandardCopyOption.ATOMIC_MOVE);
    }
    List<Kill> kills = new ArrayList<>();
    for (Mutant mutant : Results.read(kept).mutants()) {
      if (mutant.killedBy() != null) {
        kills.add(new Kill(mutant.file(), mutant.method(), mutant.killedBy()));
      }
    }
    return kills;
  }
}
