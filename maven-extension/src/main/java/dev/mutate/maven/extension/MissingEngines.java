package dev.mutate.maven.extension;

import java.io.File;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.PlexusContainer;
import org.codehaus.plexus.component.repository.exception.ComponentLookupException;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;

/**
 * The test engines that Surefire would add to the current module's class path: Jupiter's where the
 * POM names only its API, and those among Surefire's own dependencies.
 */
record MissingEngines(MavenSession session, PlexusContainer container) {
  private static final String JUPITER = "org.junit.jupiter:junit-jupiter-";

  List<File> files() throws ComponentLookupException, DependencyResolutionException {
    MavenProject project = session.getCurrentProject();
    Map<String, String> present = new HashMap<>();
    project
        .getArtifacts()
        .forEach(
            each -> present.put(each.getGroupId() + ":" + each.getArtifactId(), each.getVersion()));
    Map<String, String> wanted = new LinkedHashMap<>();
    Stream.ofNullable(project.getPlugin("org.apache.maven.plugins:maven-surefire-plugin"))
        .flatMap(plugin -> plugin.getDependencies().stream())
        .filter(each -> each.getArtifactId().endsWith("-engine"))
        .forEach(
            each -> wanted.put(each.getGroupId() + ":" + each.getArtifactId(), each.getVersion()));
    Optional.ofNullable(present.get(JUPITER + "api"))
        .ifPresent(version -> wanted.put(JUPITER + "engine", version));
    wanted.keySet().removeAll(present.keySet());
    if (wanted.isEmpty()) {
      return List.of();
    }
    CollectRequest request =
        new CollectRequest().setRepositories(project.getRemoteProjectRepositories());
    wanted.forEach(
        (name, version) ->
            request.addDependency(
                new Dependency(new DefaultArtifact(name + ":" + version), "runtime")));
    return container
        .lookup(RepositorySystem.class)
        .resolveDependencies(session.getRepositorySession(), new DependencyRequest(request, null))
        .getArtifactResults()
        .stream()
        .map(ArtifactResult::getArtifact)
        .filter(each -> !present.containsKey(each.getGroupId() + ":" + each.getArtifactId()))
        .map(Artifact::getFile)
        .toList();
  }
}
