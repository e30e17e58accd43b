package dev.mutate.maven.plugin;

import dev.mutate.maven.extension.ModuleDescription;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.PlexusContainer;
import org.eclipse.aether.SessionData;

/**
 * Judges the mutants of the build's modules by their tests. The analysis runs once, in the last
 * module that has this goal, with that module's parameters.
 */
@Mojo(
    name = "run",
    defaultPhase = LifecyclePhase.VERIFY,
    requiresDependencyResolution = ResolutionScope.TEST,
    threadSafe = true)
@Execute(phase = LifecyclePhase.PROCESS_TEST_CLASSES)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class RunMojo extends Flags {
  /** Whether to leave this module out. */
  @Parameter(property = "mutate.skip")
  private boolean skip;

  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  private MavenSession session;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  private MojoExecution execution;

  @Inject private PlexusContainer container;

  /** What the modules so far have to say: the text of each file by its name, or nothing. */
  private record Described(Map<String, Optional<String>> files) {}

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    ModuleDescription module = new ModuleDescription(session, container);
    boolean isSkipped =
        skip
            || Stream.of("skipTests", "maven.test.skip")
                .map(session.getUserProperties()::getProperty)
                .anyMatch(Boolean::parseBoolean);
    List<String> flags = flags();
    // mutate.toml may ask for the integration tests, so they are always described.
    Optional<String> text =
        isSkipped
            ? Optional.empty()
            : Optional.of(module.text(List.of("test", "integration-test", "verify")));
    Map<String, Optional<String>> files = described();
    synchronized (files) {
      files.put(module.fileName(), text);
      if (files.size() < session.getProjects().stream().filter(this::hasThisGoal).count()) {
        getLog().info("Mutate runs after the last module.");
        return;
      }
    }
    Map<String, String> texts = new HashMap<>();
    files.forEach((name, content) -> content.ifPresent(present -> texts.put(name, present)));
    if (texts.isEmpty()) {
      getLog().info("Mutate is skipped.");
    } else {
      new Launch(Path.of(session.getExecutionRootDirectory()), getLog()).run(texts, flags);
    }
  }

  private Map<String, Optional<String>> described() {
    SessionData data = session.getRepositorySession().getData();
    List<Object> key = List.of(RunMojo.class, execution.getExecutionId());
    data.set(key, null, new Described(new HashMap<>()));
    return ((Described) data.get(key)).files();
  }

  private boolean hasThisGoal(MavenProject project) {
    return execution.getSource() == MojoExecution.Source.CLI
        || Stream.ofNullable(project.getPlugin(execution.getPlugin().getKey()))
            .flatMap(plugin -> plugin.getExecutions().stream())
            .anyMatch(
                each ->
                    each.getId().equals(execution.getExecutionId())
                        && !"none".equals(each.getPhase()));
  }
}
