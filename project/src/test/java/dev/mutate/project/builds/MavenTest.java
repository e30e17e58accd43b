package dev.mutate.project.builds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutate.model.BadInputException;
import dev.mutate.model.ProjectModule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class MavenTest {
  private Path project;
  private Path scratch;

  @BeforeEach
  void makeFolders(@TempDir Path dir) throws IOException {
    // Under the POSIX locale, a JVM cannot name such a file at all.
    boolean unicode = System.getProperty("native.encoding").equals("UTF-8");
    project = Files.createDirectory(dir.toRealPath().resolve(unicode ? "my café 日本" : "my cafe"));
    scratch = Files.createDirectories(project.resolve(".mutate/build"));
    write(".mvn/jvm.config", "-XX:TieredStopAtLevel=1");
  }

  @Test
  void honoursThePomsFoldersAndSurefireSettings() throws IOException {
    pom(
        """
        <dependencies><dependency>
          <groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter-api</artifactId>
          <version>5.7.2</version><scope>test</scope>
        </dependency></dependencies>
        """,
        """
        <directory>out</directory>
        <sourceDirectory>code</sourceDirectory>
        <testOutputDirectory>out/checks</testOutputDirectory>
        """,
        """
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId><version>3.5.4</version>
          <configuration>
            <argLine>@{argLine} @{unset} -Dfork=${surefire.forkNumber} "-Djar=${settings.localRepository}/org/opentest4j"</argLine>
            <systemPropertyVariables><out>${project.build.directory}</out></systemPropertyVariables>
            <workingDirectory>elsewhere</workingDirectory>
          </configuration>
          <executions><execution>
            <id>default-test</id>
            <configuration><workingDirectory>out</workingDirectory></configuration>
          </execution></executions>
        </plugin>
        """);
    write("code/A.java", "class A {}");
    write("src/test/java/ATest.java", "class ATest { @org.junit.jupiter.api.Test void a() {} }");

    ProjectModule module = resolve(true);

    assertThat(module.name()).isEqualTo("tiny");
    assertThat(module.classes()).containsExactly(project.resolve("out/classes"));
    assertThat(module.tests()).containsExactly(project.resolve("out/checks"));
    assertThat(module.sources()).startsWith(project.resolve("code"));
    assertThat(module.workdir()).isEqualTo(project.resolve("out"));
    assertThat(module.classPath())
        .allMatch(Files::exists)
        .map(jar -> jar.getFileName().toString())
        .containsSubsequence("junit-jupiter-api-5.8.2.jar", "junit-jupiter-api-5.7.2.jar")
        .containsSubsequence("junit-platform-commons-1.8.2.jar", "junit-platform-commons-1.7.2.jar")
        .contains("junit-jupiter-engine-5.8.2.jar", "junit-platform-engine-1.8.2.jar")
        .endsWith("opentest4j-1.2.0.jar", "junit-platform-commons-1.7.2.jar");
    assertThat(module.jvmArgs())
        .startsWith(
            "-Xss2m",
            "-Dfork=1",
            "-Djar=" + module.classPath().get(0).toString().replaceFirst("junit.*", "opentest4j"),
            "-Dbasedir=" + project)
        .endsWith("-Dout=" + project.resolve("out"))
        .noneMatch(argument -> argument.contains("skip") || argument.contains("mutate"));
    assertThat(module.task().filter().tags().excludes()).containsExactly("slow");
    assertThat(project.toFile().list())
        .containsExactlyInAnyOrder(".mutate", ".mvn", "code", "out", "pom.xml", "src");
  }

  @Test
  void aFailedBuildShowsEachOfMavensErrorsOnce() throws IOException {
    pom("", "", "");
    write("src/main/java/A.java", "class A { Missing field; }");
    assertBad(project)
        .hasMessageContainingAll("class Missing", scratch.resolve("maven.log").toString())
        .message()
        .containsOnlyOnce("A.java:[1,11]")
        .doesNotContain("\u001b", "Help 1", "stack trace", "[ERROR]", "[INFO]");
  }

  @Test
  void aModuleIsBuiltFromAParentThatLiesBesideIt() throws IOException {
    write("parent/pom.xml", "<project><modules><module>../core</module></modules></project>");
    write(
        "core/pom.xml",
        "<project><parent><relativePath>../parent/pom.xml</relativePath></parent></project>");

    Maven maven =
        new Maven(new BuildRequest(project.resolve("core"), List.of(), List.of(), false, true));

    assertThat(maven.arguments(scratch, Optional.empty()))
        .containsSequence(
            "--file",
            project.resolve("parent/pom.xml").toString(),
            "--projects",
            Path.of("..", "core").toString(),
            "--also-make");
  }

  @Test
  void aLaterPhaseOfTheUsersIsTheLastOne() throws IOException {
    List<String> own = List.of("package", "-DskipTests");

    Maven maven = new Maven(new BuildRequest(project, own, List.of(), false, true));

    assertThat(maven.arguments(scratch, Optional.empty())).endsWith("package", "-DskipTests");
  }

  @Test
  void whatIsNoMavenProjectSaysSo() throws IOException {
    assertBad(project.resolve("gone")).hasMessageContaining("gone does not exist");
    assertBad(project).hasMessageContainingAll("has no pom.xml", "--classes", "--tests");
    write("build.gradle.kts", "");
    assertBad(project.resolve("build.gradle.kts")).hasMessageContaining("is no folder");
  }

  @Test
  void aFlagForTheOtherToolNamesTheRightOne() throws IOException {
    write("maven/pom.xml", "<project/>");
    write("gradle/build.gradle", "");

    assertThatThrownBy(
            () ->
                Build.of(
                    new BuildRequest(
                        project.resolve("maven"), List.of(), List.of("it"), false, true)))
        .hasMessageContainingAll("--test-task is for Gradle", "--integration-tests");
    assertThatThrownBy(
            () ->
                Build.of(
                    new BuildRequest(project.resolve("gradle"), List.of(), List.of(), true, true)))
        .hasMessageContainingAll("--integration-tests is for Maven", "--test-task");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aFailedGradleBuildShowsTheCompilersErrorAndGradlesOwn() throws IOException {
    write("settings.gradle", "");
    write(
        "gradlew",
        """
        cat <<'END'
        > Task :compileKotlin FAILED
        e: file:///A.kt:1:9 Unresolved reference 'x'.
        * What went wrong:
        Execution failed for task ':compileKotlin'.
        * Try:
        > Run with --scan
        END
        exit 1
        """);

    assertBad(project)
        .hasMessageContainingAll(
            "Gradle could not build", "Unresolved reference", "Execution failed", "gradle.log")
        .hasMessageNotContaining("--scan");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aModuleUsesItsBuildsWrapperAndShowsWhyThatFailed() throws IOException {
    write("pom.xml", "<project/>");
    write("core/pom.xml", "<project/>");
    write("mvnw", "echo JAVA_HOME is wrong >&2; exit 1");
    assertBad(project.resolve("core")).hasMessageContaining("JAVA_HOME is wrong");
  }

  @Test
  @Timeout(60)
  @DisabledOnOs(OS.WINDOWS)
  void anInterruptEndsMavenAndItsForks() throws Exception {
    pom("", "", "");
    write("mvnw", "sleep 300 & echo $! > part; mv part fork; wait");
    FutureTask<ProjectModule> build = new FutureTask<>(() -> resolve(true));
    Thread thread = new Thread(build);
    thread.start();
    while (!Files.exists(project.resolve("fork"))) {
      Thread.sleep(10);
    }
    long pid = Long.parseLong(Files.readString(project.resolve("fork")).strip());
    ProcessHandle fork = ProcessHandle.of(pid).orElseThrow();

    thread.interrupt();

    assertThatThrownBy(build::get).hasCauseInstanceOf(CancellationException.class);
    // Not isAlive(): in a container without an init process, nobody reaps the dead fork.
    while (fork.info().command().isPresent()) {
      Thread.sleep(10);
    }
  }

  private AbstractThrowableAssert<?, ?> assertBad(Path dir) {
    return assertThatThrownBy(() -> modules(dir, true)).isInstanceOf(BadInputException.class);
  }

  private ProjectModule resolve(boolean withTests) {
    return modules(project, withTests).get(0);
  }

  private List<ProjectModule> modules(Path dir, boolean withTests) {
    return Build.of(new BuildRequest(dir, List.of(), List.of(), false, withTests))
        .modules(scratch, null, new Shown());
  }

  private void pom(String top, String build, String plugins) throws IOException {
    write(
        "pom.xml",
        """
        <?xml version="1.0" encoding="ISO-8859-1"?>
        <project>
          <modelVersion>4.0.0</modelVersion>
          <groupId>example</groupId><artifactId>tiny</artifactId><version>1</version>
          <properties><argLine>-Xss2m</argLine><excludedGroups>slow</excludedGroups></properties>
          %s
          <build>%s<plugins>
            <plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.1</version></plugin>
            <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.14.1</version></plugin>
            %s
          </plugins></build>
        </project>
        """
            .formatted(top, build, plugins));
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(project.resolve(name).getParent());
    Files.writeString(project.resolve(name), text);
  }
}
