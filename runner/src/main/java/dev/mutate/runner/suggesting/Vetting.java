package dev.mutate.runner.suggesting;

import dev.mutate.model.ProjectModule;
import dev.mutate.model.Search;
import dev.mutate.runner.setup.Archive;
import dev.mutate.runner.setup.Jdk;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** Keeps the tests that compile, and that pass on the original where a brittle one would not. */
public final class Vetting {
  private static final Duration LIMIT = Duration.ofMinutes(2);

  private final Workshop shop;
  private final Javac javac;
  private Javac.Compiled current;

  /** Refuses a JVM that could not compile what a search finds. */
  public static void requireCompiler(Jdk jdk) {
    Javac.of(jdk);
  }

  public Vetting(Workshop shop, Drafts found) throws IOException, InterruptedException {
    this.shop = shop;
    javac = new Javac(shop);
    shop.progress().phase("Compiling and running the new tests", 0);
    current = javac.compile(found);
  }

  public Drafts drafts() {
    return current.drafts();
  }

  /** The folder of their classes. */
  public Path classes() {
    return current.classes();
  }

  /**
   * Runs them in a JVM with another order of hashes and another encoding, and then after the
   * project's own tests, whose leftovers they must not mind.
   */
  public void vet(List<String> related, Search search) throws IOException, InterruptedException {
    Archive plain = Archive.empty(shop.scratch());
    List<String> odd =
        List.of(ReversedHashes.argument(shop.jdk(), shop.scratch()), "-Dfile.encoding=ISO-8859-1");
    Drafts steady = drafts();
    while (!steady.isEmpty()) {
      Rehearsal elsewhere =
          Rehearsal.of(
              shop.unfiltered(),
              shop.testedBy(classes()).withJvmArgs(odd),
              steady.classNames(),
              plain,
              LIMIT);
      Drafts passing = steady.keeping(name -> !elsewhere.blames(name));
      if (elsewhere.isFinished()) {
        steady = passing;
        break;
      }
      steady = passing.keeping(name -> passing.size() < drafts().size());
      current = javac.compile(steady);
    }
    // Tests that may touch files must not run in the user's folder.
    if (!steady.isEmpty() && !related.isEmpty() && search.allowed().isEmpty()) {
      List<String> both = Stream.concat(related.stream(), steady.classNames().stream()).toList();
      ProjectModule module = shop.withOwnTests(List.of(classes()), List.of(), List.of());
      Rehearsal afterOthers = Rehearsal.of(shop, module, both, plain, Finder.timeForTests(search));
      steady = steady.keeping(name -> !afterOthers.blames(name));
    }
    current = javac.compile(steady.lean().named());
  }
}
