package dev.mutate.runner;

import static java.util.Objects.requireNonNull;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Hazard;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import dev.mutate.model.Progress;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.Result;
import dev.mutate.model.Scope;
import dev.mutate.model.Search;
import dev.mutate.model.Settings;
import dev.mutate.model.Suggestion;
import dev.mutate.model.Suggestions;
import dev.mutate.model.TestScope;
import dev.mutate.runner.setup.CompiledClasses;
import dev.mutate.runner.setup.Interrupts;
import dev.mutate.runner.setup.Jdk;
import dev.mutate.runner.setup.Jdks;
import dev.mutate.runner.setup.Scratch;
import dev.mutate.runner.setup.Subject;
import dev.mutate.runner.suggesting.Drafts;
import dev.mutate.runner.suggesting.Finder;
import dev.mutate.runner.suggesting.TestFile;
import dev.mutate.runner.suggesting.Vetting;
import dev.mutate.runner.suggesting.Workshop;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Writes tests that kill a finished run's survivors. Each module's are searched for, compiled and
 * vetted, and then judge the mutants in a run of their own. Only those that kill there are kept.
 */
public final class Suggesting {
  private static final Duration LEAST_TIME = Duration.ofSeconds(3);

  private final Result result;
  private final Settings settings;
  private final Progress progress;
  private final List<Suggestions.Entry> entries = new ArrayList<>();
  private final Map<Hazard, Integer> leftAlone = new TreeMap<>();

  /**
   * Sets the question.
   *
   * @param result the run's, with the tests that reach each mutant
   */
  public Suggesting(Result result, Settings settings, Progress progress) {
    this.result = result;
    this.settings = settings;
    this.progress = progress;
  }

  /**
   * Writes the tests into a folder, with one inside for each module if there are several. Classes
   * that are there already stay. *
   *
   * @param label what the suggestions call that folder
   */
  public Search.Harvest suggest(
      List<ProjectModule> modules, List<Mutant> wanted, Search search, Path folder, String label)
      throws IOException, InterruptedException {
    List<ProjectModule> owners =
        modules.stream().filter(module -> !module.classes().isEmpty()).toList();
    Jdks jdks = new Jdks(settings.java(), progress);
    List<Mutant> left = new ArrayList<>(wanted);
    for (ProjectModule module : owners) {
      Jdk jdk = jdks.of(module);
      CompiledClasses classes =
          CompiledClasses.toMutate(module.classes(), jdk.release()).loadableBy(jdk);
      Predicate<Mutant> isOwn =
          each -> classes.names().contains(each.className().replace('.', '/'));
      List<Mutant> own = left.stream().filter(isOwn).toList();
      left.removeIf(isOwn);
      if (!own.isEmpty()) {
        Vetting.requireCompiler(jdk);
        String inside = owners.size() == 1 ? "" : module.name().replaceAll("[^\\w-]+", "_") + "/";
        if (!inside.isEmpty()) {
          progress.note("Module " + module.name());
        }
        Duration share = search.time().multipliedBy(own.size()).dividedBy(wanted.size());
        Search part =
            new Search(
                owners.size() == 1 ? share : Collections.max(List.of(share, LEAST_TIME)),
                search.allowed());
        try (Scratch scratch = new Scratch()) {
          Workshop shop = new Workshop(module, part, jdk, settings, scratch, progress);
          suggest(shop, classes, own, folder.resolve(inside), label + "/" + inside);
        }
      }
    }
    if (!left.isEmpty()) {
      throw new BadInputException(
          left.get(0).className() + " has gone since the run. Do 'mutate run' again.");
    }
    return new Search.Harvest(new Suggestions(entries), leftAlone);
  }

  private void suggest(
      Workshop shop, CompiledClasses classes, List<Mutant> wanted, Path folder, String label)
      throws IOException, InterruptedException {
    progress.phase("Reading the classes", 0);
    ProjectModule module = shop.module();
    // Every condition has a mutant of this operator, whose probe tells the search which way it
    // went.
    Set<Operator> operators = EnumSet.of(Operator.NEGATE);
    wanted.forEach(each -> operators.add(each.operator()));
    Scope all = new Scope(List.of(), List.of(), operators, List.of());
    CompiledClasses tests = CompiledClasses.tests(module.tests(), shop.jdk().release());
    List<String> related = related(wanted, tests);
    Finder finder = new Finder(shop, new Subject(classes, module.sources(), all));
    Optional<Drafts> found = finder.find(wanted, tests, related, folder);
    finder.leftAlone().forEach((hazard, count) -> leftAlone.merge(hazard, count, Integer::sum));
    if (found.isEmpty() || found.get().isEmpty()) {
      return;
    }
    Vetting vetting = new Vetting(shop, found.get());
    vetting.vet(finder.ownTests());
    if (vetting.drafts().isEmpty()) {
      return;
    }
    Map<String, List<Mutant>> kills =
        judge(shop, vetting.classes(), all.withOnly(wanted.stream().map(Mutant::id).toList()));
    for (TestFile file : vetting.drafts().keeping(kills::containsKey).write(folder)) {
      file.sources()
          .forEach(
              (test, source) -> {
                Suggestion suggestion = new Suggestion(test, label + file.path(), source);
                requireNonNull(kills.get(test))
                    .forEach(
                        each ->
                            entries.add(
                                new Suggestions.Entry(each.id(), each.methodHash(), suggestion)));
              });
    }
  }

  /** The test classes that reach the classes of these mutants, those that reach most first. */
  private List<String> related(List<Mutant> wanted, CompiledClasses tests) {
    Set<String> classNames = wanted.stream().map(Mutant::className).collect(Collectors.toSet());
    Map<String, Long> reaches =
        result.mutants().stream()
            .filter(each -> classNames.contains(each.mutant().className()))
            .flatMap(
                each ->
                    each.explanation().reachedBy().stream()
                        .map(test -> test.split("#", 2)[0])
                        .distinct())
            .filter(name -> tests.names().contains(name.replace('.', '/')))
            .collect(Collectors.groupingBy(name -> name, TreeMap::new, Collectors.counting()));
    return reaches.keySet().stream()
        .sorted(Comparator.comparing(name -> -reaches.getOrDefault(name, 0L)))
        .toList();
  }

  /**
   * By the name of a test, the mutants that it is the first to kill. It passes twice before that.
   */
  private Map<String, List<Mutant>> judge(Workshop shop, Path tests, Scope scope)
      throws IOException, InterruptedException {
    Result judged =
        new Analysis(shop.testedBy(tests), scope)
            .tryOut(settings.withTests(TestScope.ALL), progress);
    Interrupts.check();
    Map<String, List<Mutant>> kills = new HashMap<>();
    for (JudgedMutant each : judged.mutants()) {
      String test = each.verdict().killedBy();
      if (test != null) {
        kills.computeIfAbsent(test, key -> new ArrayList<>()).add(each.mutant());
      }
    }
    return kills;
  }
}
