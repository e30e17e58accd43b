package dev.mutate.maven.extension;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;
import org.codehaus.plexus.PlexusContainer;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluator;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** The executions of Surefire and Failsafe in the current module, with their parameters' values. */
record TestGoals(MavenSession session, PlexusContainer container, Set<Artifact> dependencies) {
  /** Each goal is named after the phase that it runs in by default. */
  private static final Map<String, String> GOALS =
      Map.of(
          "org.apache.maven.plugins:maven-surefire-plugin", "test",
          "org.apache.maven.plugins:maven-failsafe-plugin", "integration-test");

  private static final Pattern LATE = Pattern.compile("@\\{([^}]+)}");

  private static final Pattern FORK_NUMBER =
      Pattern.compile("\\$+\\{surefire\\.(fork|thread)Number}");

  List<Xpp3Dom> boundTo(List<String> phases) throws Exception {
    List<Xpp3Dom> suites = new ArrayList<>();
    for (String phase : phases) {
      for (Plugin plugin : session.getCurrentProject().getBuildPlugins()) {
        String goal = GOALS.getOrDefault(plugin.getKey(), "");
        for (PluginExecution execution : plugin.getExecutions()) {
          if (execution.getGoals().contains(goal)
              && phase.equals(requireNonNullElse(execution.getPhase(), goal))) {
            suites.add(describe(plugin, goal, execution.getId(), phase));
          }
        }
      }
    }
    return suites;
  }

  /** Maven plans the goal, so that its defaults and properties are those of the build's version. */
  private Xpp3Dom describe(Plugin plugin, String goal, String id, String phase) throws Exception {
    MojoExecution planned =
        container
            .lookup(LifecycleExecutor.class)
            .calculateExecutionPlan(session, plugin.getId() + ":" + goal + "@" + id)
            .getMojoExecutions()
            .get(0);
    Xpp3Dom configuration =
        evaluated(
            planned.getConfiguration(), new PluginParameterExpressionEvaluator(session, planned));
    Xpp3Dom suite = new Xpp3Dom("suite");
    ModuleDescription.add(suite, "id", id);
    ModuleDescription.add(suite, "goal", goal);
    ModuleDescription.add(suite, "phase", phase);
    ModuleDescription.add(suite, "version", plugin.getVersion());
    ModuleDescription.add(
        suite, "java", toolchain(configuration).map(each -> each.findTool("java")).orElse(null));
    Providers providers = providers(plugin);
    providers.included().forEach(engine -> ModuleDescription.add(suite, "includeEngine", engine));
    providers.excluded().forEach(engine -> ModuleDescription.add(suite, "excludeEngine", engine));
    ModuleDescription.add(suite, "lacksVintage", providers.lacksVintage());
    suite.addChild(configuration);
    return suite;
  }

  private Providers providers(Plugin plugin) {
    return new Providers(
        plugin.getVersion(),
        plugin.getDependencies().stream()
            .map(Dependency::getArtifactId)
            .collect(Collectors.toSet()),
        dependencies.stream().map(Artifact::getArtifactId).collect(Collectors.toSet()));
  }

  /** Given to Maven, these only keep a later phase from running the tests before Mutate does. */
  private boolean isUsersSkip(@Nullable String expression) {
    return Stream.of("skipTests", "skipITs")
        .filter(session.getUserProperties()::containsKey)
        .anyMatch(name -> ("${" + name + "}").equals(expression));
  }

  private Xpp3Dom evaluated(Xpp3Dom written, ExpressionEvaluator evaluator)
      throws ExpressionEvaluationException {
    Xpp3Dom copy = new Xpp3Dom(written.getName());
    // Every worker stands for Surefire's first fork.
    String text =
        written.getValue() == null ? null : FORK_NUMBER.matcher(written.getValue()).replaceAll("1");
    Object value = isUsersSkip(text) ? "false" : evaluator.evaluate(text);
    value = value != null ? value : evaluator.evaluate(written.getAttribute("default-value"));
    if (value instanceof String || value instanceof File) {
      copy.setValue(
          written.getName().equals("argLine") ? fillLate(value.toString()) : value.toString());
    }
    for (Xpp3Dom child : written.getChildren()) {
      copy.addChild(evaluated(child, evaluator));
    }
    return copy;
  }

  /** Surefire fills these itself. One without a value is for a plugin that did not run. */
  private String fillLate(String argLine) {
    Properties properties = session.getCurrentProject().getProperties();
    return LATE.matcher(argLine)
        .replaceAll(late -> Matcher.quoteReplacement(properties.getProperty(late.group(1), "")));
  }

  private Optional<Toolchain> toolchain(Xpp3Dom configuration) throws Exception {
    ToolchainManager toolchains = container.lookup(ToolchainManager.class);
    Map<String, String> wanted =
        Stream.of(configuration.getChildren("jdkToolchain"))
            .flatMap(requirements -> Stream.of(requirements.getChildren()))
            .collect(Collectors.toMap(Xpp3Dom::getName, Xpp3Dom::getValue));
    return wanted.isEmpty()
        ? Optional.ofNullable(toolchains.getToolchainFromBuildContext("jdk", session))
        : toolchains.getToolchains(session, "jdk", wanted).stream().findFirst();
  }
}
