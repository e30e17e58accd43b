package dev.mutate.maven.extension;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.DefaultArtifact;
import org.apache.maven.artifact.handler.DefaultArtifactHandler;
import org.apache.maven.artifact.repository.MavenArtifactRepository;
import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.DefaultMavenExecutionResult;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.lifecycle.MavenExecutionPlan;
import org.apache.maven.lifecycle.internal.ExecutionPlanItem;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;
import org.codehaus.plexus.PlexusContainer;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A session of two modules, in which a stand-in for Maven plans Surefire's goal. */
class ModuleDescriptionTest {
  @TempDir Path folder;
  private MavenProject core;
  private MavenProject till;
  private MavenSession session;

  @BeforeEach
  @SuppressWarnings("deprecation") // Each constructor that does without a repository system is.
  void makeSession() throws Exception {
    core = module("core");
    till = module("till");
    MavenArtifactRepository repository = new MavenArtifactRepository();
    repository.setUrl(folder.toUri().toString());
    session =
        new MavenSession(
            null,
            new DefaultMavenExecutionRequest().setLocalRepository(repository),
            new DefaultMavenExecutionResult(),
            List.of(core, till));
    session.setCurrentProject(till);
  }

  @Test
  void skipTestsOnTheCommandLineLeavesTheTestsToMutate() throws Exception {
    session.getUserProperties().setProperty("skipTests", "true");

    assertThat(parameter("skipTests", "${skipTests}")).isEqualTo("false");
    assertThat(parameter("skipTests", "true")).as("in the POM").isEqualTo("true");
  }

  @Test
  void skipTestsAmongThePomsPropertiesStays() throws Exception {
    till.getProperties().setProperty("skipTests", "true");

    assertThat(parameter("skipTests", "${skipTests}")).isEqualTo("true");
  }

  @Test
  void propertiesComeFromTheLifecycleThatOurPluginForks() throws Exception {
    MavenProject fork = till.clone();
    fork.getProperties().setProperty("agent", "-javaagent:mocks.jar");
    fork.getProperties().setProperty("late", "-Xss2m");
    till.setExecutionProject(fork);

    assertThat(parameter("argLine", "${agent} @{late}")).isEqualTo("-javaagent:mocks.jar -Xss2m");
  }

  @Test
  void aSiblingsFolderStandsForItsJar() throws Exception {
    dependOnCoresJar("Prices.class", "META-INF/MANIFEST.MF");

    assertThat(dependencies()).containsExactly(folder.resolve("core/classes"));
  }

  @Test
  void aShadedJarFollowsItsFolder() throws Exception {
    Path jar = dependOnCoresJar("Prices.class", "shaded/Money.class");

    assertThat(dependencies()).containsExactly(folder.resolve("core/classes"), jar);
  }

  private Path dependOnCoresJar(String... entries) throws Exception {
    Files.createFile(
        Files.createDirectories(folder.resolve("core/classes")).resolve("Prices.class"));
    Path jar = folder.resolve("core.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (String entry : entries) {
        zip.putNextEntry(new ZipEntry(entry));
      }
    }
    DefaultArtifactHandler handler = new DefaultArtifactHandler("jar");
    handler.setAddedToClasspath(true);
    Artifact artifact = new DefaultArtifact("shop", "core", "1", "compile", "jar", null, handler);
    artifact.setFile(jar.toFile());
    till.setArtifacts(Set.of(artifact));
    return jar;
  }

  private Stream<Path> dependencies() throws Exception {
    return Stream.of(describe("").getChildren("dependency"))
        .map(each -> Path.of(each.getChild("path").getValue()));
  }

  private String parameter(String name, String written) throws Exception {
    Xpp3Dom suite = describe("<%1$s>%2$s</%1$s>".formatted(name, written)).getChild("suite");
    return suite.getChild("configuration").getChild(name).getValue();
  }

  private Xpp3Dom describe(String parameters) throws Exception {
    MojoExecution surefire =
        new MojoExecution(
            new MojoDescriptor(), xml("<configuration>" + parameters + "</configuration>"));
    MavenExecutionPlan plan =
        new MavenExecutionPlan(List.of(new ExecutionPlanItem(surefire)), null);
    Map<Class<?>, Object> components =
        Map.of(
            LifecycleExecutor.class, standIn(LifecycleExecutor.class, first -> plan),
            ToolchainManager.class, standIn(ToolchainManager.class, first -> null));
    PlexusContainer container = standIn(PlexusContainer.class, components::get);
    Xpp3Dom module = xml(new ModuleDescription(session, container).text(List.of("test")));
    assertThat(module.getChild("error")).isNull();
    return module;
  }

  /** Each of its methods answers by its first argument. */
  private static <T> T standIn(Class<T> type, UnaryOperator<Object> answer) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (self, method, arguments) -> answer.apply(arguments[0])));
  }

  private static Xpp3Dom xml(String text) throws Exception {
    return Xpp3DomBuilder.build(new StringReader(text));
  }

  private MavenProject module(String name) throws Exception {
    String pom =
        """
        <project>
          <groupId>shop</groupId><artifactId>%s</artifactId><version>1</version>
          <build>
            <outputDirectory>%s</outputDirectory>
            <plugins><plugin>
              <artifactId>maven-surefire-plugin</artifactId><version>3.5.4</version>
              <executions><execution><goals><goal>test</goal></goals></execution></executions>
            </plugin></plugins>
          </build>
        </project>
        """
            .formatted(name, folder.resolve(name).resolve("classes"));
    MavenProject project = new MavenProject(new MavenXpp3Reader().read(new StringReader(pom)));
    project.setFile(folder.resolve(name).resolve("pom.xml").toFile());
    return project;
  }
}
