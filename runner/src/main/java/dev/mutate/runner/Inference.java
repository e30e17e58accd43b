package dev.mutate.runner;

import dev.mutate.model.Inferred;
import dev.mutate.model.Mutant;
import dev.mutate.model.Progress;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.RelationCheck;
import dev.mutate.model.RelationKills;
import dev.mutate.model.Result;
import dev.mutate.model.Scope;
import dev.mutate.model.Settings;
import dev.mutate.model.TestScope;
import dev.mutate.runner.inferring.Allowance;
import dev.mutate.runner.inferring.Callee;
import dev.mutate.runner.inferring.Candidate;
import dev.mutate.runner.inferring.Cover;
import dev.mutate.runner.inferring.PluginBuilder;
import dev.mutate.runner.inferring.Proposals;
import dev.mutate.runner.inferring.Proposing;
import dev.mutate.runner.setup.CompiledClasses;
import dev.mutate.runner.setup.Interrupts;
import dev.mutate.runner.setup.Jdk;
import dev.mutate.runner.setup.Jdks;
import dev.mutate.runner.setup.Plugins;
import dev.mutate.runner.setup.Scratch;
import dev.mutate.runner.setup.Subject;
import dev.mutate.runner.setup.TestClassPath;
import dev.mutate.runner.workers.Crew;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Infers one module's relations. Templates propose many; those that hold are judged against the
 * mutants; the ones that kill must then hold on far more inputs; and of those, a cover is kept.
 */
public final class Inference {
  private static final int FRESH_TRIES = 30_000;
  private static final Duration TIMEOUT = Duration.ofMillis(500);

  private final Plugins plugins;
  private final Scope scope;
  private final Settings settings;
  private final Progress progress;
  private final Scratch scratch;
  private final Jdk jdk;
  private final List<Path> classPath;
  private final PluginBuilder builder;
  private final Instant start = Instant.now();

  private Inference(
      ProjectModule module, Scope scope, Settings settings, Progress progress, Scratch scratch)
      throws IOException, InterruptedException {
    plugins = Plugins.of(module);
    this.scope = scope;
    this.settings = settings;
    this.progress = progress;
    this.scratch = scratch;
    jdk = new Jdks(settings.java(), progress).of(module);
    classPath =
        TestClassPath.of(module.withRelations(List.of(scratch.newFolder("empty"))), jdk, scratch)
            .all();
    builder = new PluginBuilder(classPath);
  }

  /** Writes the relations, if there are any, into a new folder, as source and as a plugin. */
  public static List<Inferred> of(
      ProjectModule module, Scope scope, Settings settings, Path folder, Progress progress)
      throws IOException, InterruptedException {
    try (Scratch scratch = new Scratch()) {
      return new Inference(module, scope, settings, progress, scratch).infer(folder);
    }
  }

  private List<Inferred> infer(Path folder) throws IOException, InterruptedException {
    ProjectModule module = plugins.module();
    Subject subject =
        new Subject(
            CompiledClasses.toMutate(module.classes(), jdk.release()).loadableBy(jdk),
            module.sources(),
            scope);
    List<Mutant> found = subject.mutants();
    EmptyScope.check(scope, List.of(subject), found);
    List<Mutant> mutants = found.stream().filter(mutant -> !mutant.isIgnored()).toList();
    List<Proposals> proposed = propose(Callee.of(mutants, subject));
    Path trial = scratch.newFolder("relations");
    List<Proposals> compiled = builder.build(proposed, trial);
    Instant before = Instant.now();
    List<Proposals> holding = holding(compiled, trial, PluginBuilder.TRIES, settings.seed());
    List<RelationKills> killers = killers(holding, Duration.between(before, Instant.now()));
    Path fresh = scratch.newFolder("relations");
    List<Proposals> sound =
        holding(
            builder.build(named(holding, killers), fresh), fresh, FRESH_TRIES, ~settings.seed());
    Set<String> soundNames = names(sound);
    List<RelationKills> kept =
        Cover.of(killers.stream().filter(each -> soundNames.contains(each.name())).toList());
    if (!kept.isEmpty()) {
      builder.build(named(sound, kept), folder);
    }
    return compiled.stream().map(each -> inferred(each, kept, mutants)).toList();
  }

  private List<Proposals> propose(List<Callee> callees) throws InterruptedException {
    progress.phase("Trying templates", callees.size());
    Proposing proposing = new Proposing(plugins, classPath, jdk, settings, scratch);
    Map<Callee, Proposals> proposals = new ConcurrentHashMap<>();
    Crew.share(
        settings.jobs(),
        callees,
        (turn, callee) -> {
          proposals.put(callee, proposing.propose(callee));
          progress.advance(1);
        });
    progress.phase("Compiling the proposals", 0);
    return callees.stream().map(proposals::get).toList();
  }

  private List<Proposals> holding(List<Proposals> built, Path folder, int tries, long seed)
      throws IOException, InterruptedException {
    if (names(built).isEmpty()) {
      return built;
    }
    ProjectModule module =
        judgedBy(folder).withJvmArgs(List.of("-Dmutate.relations.tries=" + tries));
    Set<String> holding =
        RelationChecks.of(List.of(module), settings(settings.timeout(), null, seed), progress)
            .stream()
            .filter(check -> check.status() == RelationCheck.Status.HOLDS)
            .map(RelationCheck::name)
            .collect(Collectors.toSet());
    return built.stream()
        .map(each -> each.keeping(candidate -> holding.contains(candidate.fullName())))
        .toList();
  }

  private List<RelationKills> killers(List<Proposals> holding, Duration pass)
      throws IOException, InterruptedException {
    long methods = holding.stream().filter(each -> !each.candidates().isEmpty()).count();
    if (methods == 0) {
      return List.of();
    }
    Path folder = scratch.newFolder("relations");
    Allowance allowance = new Allowance(methods);
    double share = settings.maxTime() == null ? allowance.share(pass) : 1;
    builder.build(holding.stream().map(each -> each.best(share)).toList(), folder);
    Duration allowed =
        Objects.requireNonNullElse(
            settings.maxTime(), allowance.judging(Duration.between(start, Instant.now())));
    Result result =
        new Analysis(judgedBy(folder), scope)
            .tryOut(settings(TIMEOUT, allowed, settings.seed()), progress);
    Interrupts.check();
    return result.relations().stream().filter(each -> !each.kills().isEmpty()).toList();
  }

  /** The module without its tests and plugins, in a working directory of its own. */
  private ProjectModule judgedBy(Path relations) throws IOException {
    ProjectModule module = plugins.module();
    return new ProjectModule(
            module.name(),
            module.classes(),
            List.of(),
            List.of(relations),
            module.dependencies(),
            List.of(),
            scratch.newFolder("work"),
            module.jvmArgs(),
            module.testsComeFirst())
        .withJvmArgs(List.of("-Dmutate.relations.shrink=false"));
  }

  private Settings settings(Duration timeout, @Nullable Duration maxTime, long seed) {
    return new Settings(
        TestScope.ALL,
        settings.jobs(),
        jdk.java(),
        /* skipFailingTests= */ true,
        Settings.Isolation.FAST,
        Settings.Confirmation.NONE,
        timeout,
        maxTime,
        seed,
        settings.logs());
  }

  private static List<Proposals> named(List<Proposals> all, List<RelationKills> wanted) {
    Set<String> names = wanted.stream().map(RelationKills::name).collect(Collectors.toSet());
    return all.stream()
        .map(each -> each.keeping(candidate -> names.contains(candidate.fullName())))
        .toList();
  }

  private static Set<String> names(List<Proposals> all) {
    return all.stream()
        .flatMap(each -> each.candidates().stream())
        .map(Candidate::fullName)
        .collect(Collectors.toSet());
  }

  private static Inferred inferred(
      Proposals proposals, List<RelationKills> kept, List<Mutant> mutants) {
    Callee callee = proposals.callee();
    Set<String> killed =
        kept.stream()
            .flatMap(each -> each.kills().stream())
            .map(RelationKills.Kill::mutant)
            .collect(Collectors.toSet());
    List<String> own = mutants.stream().filter(callee::has).map(Mutant::id).toList();
    List<RelationKills> relations =
        kept.stream().filter(each -> each.name().startsWith(callee.plugin() + "#")).toList();
    String reason =
        !proposals.candidates().isEmpty()
            ? "no proposal both holds and adds a kill"
            : proposals.unfit().isEmpty() ? "no template fits" : proposals.unfit();
    return new Inferred(
        callee.label(),
        own.size(),
        (int) own.stream().filter(killed::contains).count(),
        relations,
        relations.isEmpty() ? reason : "");
  }
}
