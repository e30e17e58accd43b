package dev.mutate.worker;

import dev.mutate.agent.Brake;
import dev.mutate.agent.Installer;
import dev.mutate.agent.Steps;
import dev.mutate.agent.Switchboard;
import dev.mutate.protocol.Event;
import dev.mutate.protocol.RelationIds;
import dev.mutate.protocol.Request;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** The user's tests, behind one launcher session for the worker's life. */
final class Suite {
  private final Request.Setup setup;
  private final Coordinator coordinator;
  private final Loaders loaders;
  private final BuildChoice choice;
  private final Heap heap = new Heap();
  private @Nullable Launcher session;
  private final Set<String> reportedClasses = new HashSet<>();

  Suite(Request.Setup setup, Coordinator coordinator) throws IOException {
    this.setup = setup;
    this.coordinator = coordinator;
    loaders = new Loaders(setup.roots());
    choice = new BuildChoice(setup);
    Seed.set(setup.seed());
  }

  void run(Request.Run run) throws IOException {
    if (run.watch() == Request.Watch.METHODS) {
      // A long-lived worker must not run session listeners under its first mutant.
      launcher();
    }
    ClassLoader loader = loaders.choose(run.loader());
    Thread.currentThread().setContextClassLoader(loader);
    JdkState before = JdkState.now();
    Meter meter = new Meter(run, coordinator);
    // Before discovery, where JUnit 4 calls @Parameters methods.
    Switchboard.set(
        run.mutants().stream().mapToInt(Integer::intValue).toArray(),
        run.watch() == Request.Watch.EVERYTHING);
    Reporter reporter = new Reporter(run, meter, coordinator);
    try {
      execute(run, loader, meter, reporter);
    } catch (RuntimeException | Error | ClassNotFoundException failure) {
      // Discovery failed, or JUnit passed on an OutOfMemoryError.
      reporter.abandon(failure);
    }
    Switchboard.clear();
    Brake.set(false);
    Steps.grant(Long.MAX_VALUE, 0);
    Thread.interrupted();
    Installer.missed()
        .forEach(
            (name, cause) -> {
              if (reportedClasses.add(name)) {
                coordinator.send(new Event.NotInstalled(name.replace('/', '.'), cause));
              }
            });
    boolean isClean = run.mutants().isEmpty() || before.restore(run.manners().usualChanges());
    heap.shrinkIfGrown();
    coordinator.finish(new Event.Finished(isClean && reporter.isFit() && !loaders.areWornOut()));
  }

  private void execute(Request.Run run, ClassLoader loader, Meter meter, Reporter reporter)
      throws ClassNotFoundException {
    Request.Selection tests = run.tests();
    List<DiscoverySelector> selectors = new ArrayList<>();
    for (String name : tests.classes()) {
      selectors.add(
          RelationIds.isPlugin(name)
              ? DiscoverySelectors.selectUniqueId(name)
              : DiscoverySelectors.selectClass(Class.forName(name, false, loader)));
    }
    List<DiscoverySelector> classes = List.copyOf(selectors);
    tests.ids().forEach(id -> selectors.add(DiscoverySelectors.selectUniqueId(id)));
    Omissions omissions = new Omissions(tests.leftOut());
    LauncherDiscoveryRequest request = request(selectors, omissions);
    TestPlan plan = launcher().discover(request);
    Units units = new Units(plan, request.getConfigurationParameters());
    if (run.watch() == Request.Watch.EVERYTHING) {
      coordinator.send(new Event.Planned(units.planned(), omissions.seen()));
    }
    if (meter.charge("")) {
      chargeDiscovery(classes, meter);
    }
    launcher().execute(plan, reporter.listenTo(plan, units));
    meter.charge("");
  }

  /** Opened late, so that a recording sees what the user's session listeners run. */
  private Launcher launcher() {
    if (session == null) {
      session = LauncherFactory.openSession().getLauncher();
    }
    return session;
  }

  /** Discovery ran watched code. Discovering each class again shows which of them did. */
  private void chargeDiscovery(List<DiscoverySelector> classes, Meter meter) {
    for (DiscoverySelector selector : classes) {
      TestPlan plan = launcher().discover(request(List.of(selector), new Omissions(List.of())));
      meter.charge(
          plan.getRoots().stream()
              .flatMap(engine -> plan.getChildren(engine).stream())
              .map(TestIdentifier::getUniqueId)
              .findFirst()
              .orElse(""));
    }
  }

  private LauncherDiscoveryRequest request(List<DiscoverySelector> selectors, Omissions omissions) {
    LauncherDiscoveryRequestBuilder builder =
        LauncherDiscoveryRequestBuilder.request()
            .selectors(selectors)
            // Tests that overlap would blur which of them reached what.
            .configurationParameter("junit.jupiter.execution.parallel.enabled", "false")
            .configurationParameter("junit.vintage.execution.parallel.enabled", "false")
            .configurationParameter(
                "junit.jupiter.execution.order.random.seed", Long.toString(setup.seed()))
            .configurationParameter("mutate.seed", Long.toString(setup.seed()))
            .configurationParameter(
                "mutate.relations.loadMillis", Long.toString(setup.loadMillis()))
            .configurationParameter("junit.platform.stacktrace.pruning.enabled", "false");
    if (!setup.tags().includes().isEmpty()) {
      builder.filters(TagFilter.includeTags(setup.tags().includes()));
    }
    if (!setup.tags().excludes().isEmpty()) {
      builder.filters(TagFilter.excludeTags(setup.tags().excludes()));
    }
    return builder.filters(choice, omissions).build();
  }
}
