package dev.mutate.maven.extension;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Resource;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.PlexusContainer;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** What Maven knows of the session's current module, as the XML that {@code project} reads. */
public final class ModuleDescription {
  private final MavenSession session;
  private final MavenProject project;
  private final PlexusContainer container;
  private final Xpp3Dom module = new Xpp3Dom("module");

  public ModuleDescription(MavenSession session, PlexusContainer container) {
    this.session = session;
    this.container = container;
    project = session.getCurrentProject();
  }

  /** Its file is named by the module's place in the reactor. */
  public String fileName() {
    return String.format(Locale.ROOT, "%05d.xml", session.getProjects().indexOf(project));
  }

  /**
   * The file's text. If Maven cannot answer, it says why.
   *
   * @param phases the lifecycle's phases whose tests are wanted
   */
  public String text(List<String> phases) {
    try {
      describeFolders();
      for (Artifact artifact : project.getArtifacts()) {
        if (artifact.getArtifactHandler().isAddedToClasspath()) {
          describe(artifact);
        }
      }
      // In a forked lifecycle, plugins set their properties on a copy of the project.
      MavenSession forked = session.clone();
      forked.setCurrentProject(project.getExecutionProject());
      List<Xpp3Dom> suites =
          new TestGoals(forked, container, project.getArtifacts()).boundTo(phases);
      suites.forEach(module::addChild);
      if (!suites.isEmpty()) {
        Frameworks frameworks = new Frameworks(session, container);
        frameworks
            .files(
                suites.stream()
                    .anyMatch(
                        suite -> Boolean.parseBoolean(suite.getChild("lacksVintage").getValue())))
            .forEach(file -> add(module, "framework", file));
        // The Platform's version goes with Jupiter's.
        frameworks.upgrades().values().stream()
            .filter(version -> !version.startsWith("1."))
            .forEach(version -> add(module, "upgrade", version));
      }
    } catch (Exception failure) {
      add(module, "error", requireNonNullElse(failure.getMessage(), failure.toString()));
    }
    session.getUserProperties().forEach(this::describeProperty);
    return module.toString();
  }

  private void describeFolders() {
    // A forked lifecycle adds its source folders to a copy.
    MavenProject built = project.getExecutionProject();
    add(module, "name", project.getArtifactId());
    add(module, "group", project.getGroupId());
    add(module, "folder", project.getBasedir());
    add(module, "buildFolder", project.getBuild().getDirectory());
    add(module, "classes", project.getBuild().getOutputDirectory());
    add(module, "testClasses", project.getBuild().getTestOutputDirectory());
    add(module, "repository", session.getLocalRepository().getBasedir());
    built.getCompileSourceRoots().forEach(root -> add(module, "source", root));
    kotlinSources().forEach(root -> add(module, "source", root));
    built.getTestCompileSourceRoots().forEach(root -> add(module, "input", root));
    Stream.concat(built.getResources().stream(), built.getTestResources().stream())
        .map(Resource::getDirectory)
        .forEach(root -> add(module, "input", root));
    for (MavenProject pom = project; pom != null && pom.getFile() != null; pom = pom.getParent()) {
      add(module, "buildFile", pom.getFile());
    }
  }

  /** Kotlin's plugin keeps them to itself. */
  private Stream<String> kotlinSources() {
    return Stream.ofNullable(project.getPlugin("org.jetbrains.kotlin:kotlin-maven-plugin"))
        .flatMap(plugin -> plugin.getExecutions().stream())
        .filter(execution -> execution.getGoals().contains("compile"))
        .flatMap(execution -> Stream.ofNullable((Xpp3Dom) execution.getConfiguration()))
        .flatMap(configuration -> Stream.of(configuration.getChildren("sourceDirs")))
        .flatMap(folders -> Stream.of(folders.getChildren()))
        .map(Xpp3Dom::getValue);
  }

  private void describe(Artifact artifact) throws IOException {
    Optional<File> folder = siblingFolder(artifact).map(File::new);
    if (folder.isPresent()) {
      describe(artifact, folder.get());
    }
    if (folder.isEmpty() || hasMoreClasses(artifact.getFile(), folder.get())) {
      describe(artifact, artifact.getFile());
    }
  }

  private void describe(Artifact artifact, File file) {
    Xpp3Dom dependency = new Xpp3Dom("dependency");
    add(dependency, "id", artifact.getId());
    add(dependency, "scope", artifact.getScope());
    add(dependency, "path", file);
    module.addChild(dependency);
  }

  /** As a shaded jar has. */
  private static boolean hasMoreClasses(File jar, File folder) throws IOException {
    if (!jar.isFile()) {
      return false;
    }
    try (ZipFile entries = new ZipFile(jar)) {
      return entries.stream()
          .map(ZipEntry::getName)
          .anyMatch(name -> name.endsWith(".class") && !new File(folder, name).exists());
    }
  }

  /** After the package phase, Maven gives another module's jar in place of its folder. */
  private Optional<String> siblingFolder(Artifact artifact) {
    boolean isTests = "tests".equals(artifact.getClassifier());
    return session.getProjects().stream()
        .filter(
            other ->
                other.getGroupId().equals(artifact.getGroupId())
                    && other.getArtifactId().equals(artifact.getArtifactId())
                    && other.getVersion().equals(artifact.getBaseVersion())
                    && (isTests || !artifact.hasClassifier()))
        .map(MavenProject::getBuild)
        .map(build -> isTests ? build.getTestOutputDirectory() : build.getOutputDirectory())
        .findFirst();
  }

  private void describeProperty(Object name, Object value) {
    Xpp3Dom property = new Xpp3Dom("property");
    add(property, "name", name);
    add(property, "value", value);
    module.addChild(property);
  }

  static void add(Xpp3Dom parent, String name, @Nullable Object value) {
    Xpp3Dom child = new Xpp3Dom(name);
    child.setValue(Objects.toString(value, null));
    parent.addChild(child);
  }
}
