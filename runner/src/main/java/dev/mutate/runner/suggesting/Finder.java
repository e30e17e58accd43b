package dev.mutate.runner.suggesting;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Hazard;
import dev.mutate.model.Mutant;
import dev.mutate.model.ProjectModule;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.protocol.Brief;
import dev.mutate.protocol.News;
import dev.mutate.runner.setup.CompiledClasses;
import dev.mutate.runner.setup.Subject;
import dev.mutate.runner.setup.TestClassPath;
import dev.mutate.runner.setup.WovenModule;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Finds the tests for one module's mutants: notes the calls of its own tests, and searches from
 * there.
 */
public final class Finder {

  private final Workshop shop;
  private final Subject subject;

  private final Map<Hazard, Integer> leftAlone = new TreeMap<>();
  private List<String> ownTests = List.of();

  /**
   * Starts nothing yet.
   *
   * @param subject with the wanted mutants in its scope, and others to steer by
   */
  public Finder(Workshop shop, Subject subject) {
    this.shop = shop;
    this.subject = subject;
  }

  public Map<Hazard, Integer> leftAlone() {
    return leftAlone;
  }

  /** The ids of the related tests that passed in time. */
  public List<String> ownTests() {
    return ownTests;
  }

  /**
   * The tests that were found, none of them compiled yet.
   *
   * @param related the test classes that reach the classes of those mutants
   * @param earlier a folder with suggested classes whose names are taken
   */
  public Optional<Drafts> find(
      List<Mutant> wanted, CompiledClasses tests, List<String> related, Path earlier)
      throws IOException, InterruptedException {
    Path jar = shop.scratch().bundled("search").orElseThrow();
    try (URLClassLoader classPath =
        TestClassPath.lookUp(Stream.concat(shop.classPath().stream(), Stream.of(jar)).toList())) {
      Brief.Framework framework = Frameworks.of(tests, classPath).orElse(null);
      if (framework == null) {
        shop.progress()
            .note(
                "No test is suggested for %s, since its class path has neither JUnit nor TestNG."
                    .formatted(shop.module().name()));
        return Optional.empty();
      }
      WovenModule woven = subject.weave(CompiledClasses.joined(List.of()), shop.scratch());
      Calls calls = new Calls(subject.classes(), classPath);
      Hazards hazards = new Hazards(calls, shop.search().allowed());
      Sites sites = new Sites(calls, hazards, woven);
      List<Brief.Site> open = open(sites, probesOf(wanted, woven));
      if (open.isEmpty()) {
        return Optional.empty();
      }
      Brief.Project project =
          new Brief.Project(
              GaugedClasses.of(subject, woven.archive(), shop.scratch()).file().toString(),
              woven.archive().probes(),
              shop.classPath().stream().map(Path::toString).toList(),
              StaticSettings.in(calls.ownRoutines()),
              sites.parameters(),
              framework);
      Brief.Rules rules = new Brief.Rules(hazards.banned(), shop.allowed());
      List<News.Found> found =
          new Searchers(shop, project, rules, capture(related, classPath, jar))
              .search(open, shop.search().time());
      return Optional.of(Drafts.of(found, wanted, new House(subject, tests, framework, earlier)));
    }
  }

  private static List<MutantProbe> probesOf(List<Mutant> wanted, WovenModule woven) {
    Map<String, MutantProbe> byId = new HashMap<>();
    woven.mutants().forEach(each -> byId.put(each.mutant().id(), each));
    List<MutantProbe> probes = new ArrayList<>();
    for (Mutant mutant : wanted) {
      MutantProbe probe = byId.get(mutant.id());
      if (probe == null || !probe.mutant().methodHash().equals(mutant.methodHash())) {
        throw new BadInputException(
            mutant.className() + " has changed since the run. Do 'mutate run' again.");
      }
      probes.add(probe);
    }
    return probes.stream().filter(MutantProbe::isWoven).toList();
  }

  private List<Brief.Site> open(Sites sites, List<MutantProbe> wanted) {
    List<Brief.Site> open = new ArrayList<>();
    for (Brief.Site site : sites.of(wanted)) {
      sites
          .obstacle(site)
          .ifPresentOrElse(
              hazard -> leftAlone.merge(hazard, site.targets().size(), Integer::sum),
              () -> open.add(site));
    }
    return open;
  }

  /** Returns the file of the calls. */
  private Path capture(List<String> related, ClassLoader classPath, Path jar)
      throws IOException, InterruptedException {
    Path file = shop.scratch().newFolder("calls").resolve("calls");
    if (!related.isEmpty()) {
      shop.progress().phase("Noting the calls that the tests make", 0);
      ProjectModule own = shop.module();
      ProjectModule module =
          own.withSuite(own.tests(), own.task().onClassPath(own.task().filter()))
              .withPaths(List.of(jar), List.of(), own.workdir())
              .withJvmArgs(List.of("-Dmutate.calls=" + file));
      ownTests =
          Rehearsal.ofClasses(
                  shop,
                  module,
                  related,
                  TappedClasses.of(subject, classPath, shop.scratch()),
                  shop.timeForTests())
              .passed();
    }
    return file;
  }
}
