package dev.mutate.maven.extension;

import java.io.File;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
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

/** The jars that the current module's tests need beyond its dependencies. */
final class Frameworks {
  private static final String JUPITER = "org.junit.jupiter:junit-jupiter-";

  /** The versions that Mutate's workers cannot drive, each with the next that they can. */
  private static final Map<String, String> UPGRADES =
      Map.of(
          "junit:junit:(3\\..*|4\\.(\\d|1[01])\\b.*)",
          "4.13.2",
          "org\\.junit\\.(jupiter|vintage):.*:5\\.[0-7]\\..*",
          "5.8.2",
          "org\\.junit\\.platform:.*:1\\.[0-7]\\..*",
          "1.8.2",
          "org\\.testng:testng:(5\\..*|6\\.(\\d|1[0-3])\\b.*|6\\.14\\.[0-2])",
          "6.14.3");

  private final MavenSession session;
  private final PlexusContainer container;
  private final MavenProject project;

  /** Versions by {@code group:artifact}. */
  private final Map<String, String> present = new TreeMap<>();

  Frameworks(MavenSession session, PlexusContainer container) {
    this.session = session;
    this.container = container;
    project = session.getCurrentProject();
    project
        .getArtifacts()
        .forEach(
            each -> present.put(each.getGroupId() + ":" + each.getArtifactId(), each.getVersion()));
  }

  /**
   * The newer versions of JUnit and TestNG that stand in for the module's. They run its tests too.
   */
  Map<String, String> upgrades() {
    Map<String, String> upgrades = new TreeMap<>();
    present.forEach(
        (name, version) -> newer(name, version).ifPresent(newer -> upgrades.put(name, newer)));
    return upgrades;
  }

  private static Optional<String> newer(String name, String version) {
    return UPGRADES.entrySet().stream()
        .filter(upgrade -> (name + ":" + version).matches(upgrade.getKey()))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  /**
   * Those, and the engines that Surefire would add: Jupiter's where the POM names only its API, and
   * the ones among Surefire's own dependencies.
   *
   * @param withVintage whether JUnit 4's is wanted too
   */
  List<File> files(boolean withVintage)
      throws ComponentLookupException, DependencyResolutionException {
    Map<String, String> wanted = new LinkedHashMap<>();
    Stream.ofNullable(project.getPlugin("org.apache.maven.plugins:maven-surefire-plugin"))
        .flatMap(plugin -> plugin.getDependencies().stream())
        .filter(each -> each.getArtifactId().endsWith("-engine"))
        .forEach(
            each -> wanted.put(each.getGroupId() + ":" + each.getArtifactId(), each.getVersion()));
    Optional.ofNullable(present.get(JUPITER + "api"))
        .ifPresent(version -> wanted.put(JUPITER + "engine", version));
    // Platform 1.x goes with JUnit 5.x, and from 6 on they share a version.
    Optional.ofNullable(present.get("org.junit.platform:junit-platform-commons"))
        .filter(version -> withVintage)
        .ifPresent(
            version ->
                wanted.put(
                    "org.junit.vintage:junit-vintage-engine", version.replaceFirst("^1\\.", "5.")));
    wanted.keySet().removeAll(present.keySet());
    wanted.replaceAll((name, version) -> newer(name, version).orElse(version));
    wanted.putAll(upgrades());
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
        .filter(
            each -> {
              String name = each.getGroupId() + ":" + each.getArtifactId();
              return wanted.containsKey(name) || !present.containsKey(name);
            })
        .map(Artifact::getFile)
        .toList();
  }
}
