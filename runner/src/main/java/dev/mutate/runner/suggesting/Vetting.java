package dev.mutate.runner.suggesting;

import static java.util.Objects.requireNonNull;

import dev.mutate.model.ProjectModule;
import dev.mutate.model.TestScope;
import dev.mutate.runner.setup.Archive;
import dev.mutate.runner.setup.Jdk;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Keeps the tests that compile, and that pass on the original where a brittle one would not. */
public final class Vetting {
  private static final Duration LIMIT = Duration.ofMinutes(2);

  /** What a JVM needs to start, and to read paths. */
  private static final Pattern NEEDED_VARIABLES =
      Pattern.compile("(?i)(LANG|LC_|LD_|DYLD_|JAVA_|JDK_|SystemRoot).*");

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
   * Runs them as on another machine, and then beside the project's own tests.
   *
   * @param own the ids of those
   */
  public void vet(List<String> own) throws IOException, InterruptedException {
    while (!drafts().isEmpty()) {
      Rehearsal elsewhere = runElsewhere();
      if (elsewhere.isFinished() && elsewhere.faults().isEmpty()) {
        current =
            javac.compile(drafts().without(clashing(elsewhere.started(), own)).lean().named());
        return;
      }
      Drafts steady = drafts().without(elsewhere.faults().values());
      current =
          javac.compile(steady.size() < drafts().size() ? steady : steady.keeping(name -> false));
    }
  }

  private List<String> clashing(Map<String, String> namesById, List<String> own)
      throws IOException, InterruptedException {
    // Tests that may touch files must not run in the user's folder.
    if (own.isEmpty() || !shop.allowed().isEmpty() || shop.module().task().classesPerJvm() == 1) {
      return List.of();
    }
    return new Neighbours(shop, classes(), own)
        .clashing(List.copyOf(namesById.keySet())).stream()
            .map(id -> requireNonNull(namesById.get(id)))
            .toList();
  }

  /** With another order of hashes, encoding, user, number of cores and environment. */
  private Rehearsal runElsewhere() throws IOException, InterruptedException {
    ProjectModule module =
        shop.testedBy(classes())
            .withJvmArgs(
                List.of(
                    ReversedHashes.argument(shop.jdk(), shop.scratch()),
                    "-Dfile.encoding=ISO-8859-1",
                    "-Duser.name=else",
                    "-Duser.home=" + shop.scratch().newFolder("home"),
                    "-XX:ActiveProcessorCount="
                        + (Runtime.getRuntime().availableProcessors() == 1 ? 16 : 1)));
    List<String> variables =
        System.getenv().keySet().stream()
            .filter(NEEDED_VARIABLES.asMatchPredicate().negate())
            .toList();
    return Rehearsal.ofClasses(
        shop.choosing(TestScope.ALL),
        module.withSuite(module.tests(), module.task().hiding(variables)),
        drafts().classNames(),
        Archive.empty(shop.scratch()),
        LIMIT);
  }
}
