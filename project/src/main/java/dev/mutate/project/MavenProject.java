package dev.mutate.project;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Progress;
import dev.mutate.model.ProjectModule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.xml.sax.SAXException;

/** Has Maven compile a single-module project and say what its tests need. */
public final class MavenProject {
  private static final String USE_FLAGS =
      "give its compiled code with --classes and --tests, and its libraries with --classpath.";

  private MavenProject() {}

  /**
   * Builds the project and returns its one module.
   *
   * @param scratch an existing folder for Maven's log and answers, which must outlast the run
   * @param withTests whether to compile the tests too; if not, the module has none
   * @throws BadInputException if there is no such project or it does not build
   * @throws java.util.concurrent.CancellationException if the thread is interrupted, after ending
   *     Maven; the thread stays interrupted
   */
  public static List<ProjectModule> resolve(
      Path dir, Path scratch, boolean withTests, Progress progress) {
    Path project = dir.toAbsolutePath().normalize();
    requireProject(project);
    try {
      return List.of(build(project, scratch.toAbsolutePath(), withTests, progress));
    } catch (IOException | SAXException e) {
      throw new BadInputException(
          "Cannot pass files to and from Maven in %s (%s). Check the folder, or choose another --out."
              .formatted(scratch, e),
          e);
    }
  }

  /** Refuses a folder that holds no single-module Maven project, without running Maven. */
  public static void requireProject(Path dir) {
    Path project = dir.toAbsolutePath().normalize();
    requirePom(project);
    requireSingleModule(project);
  }

  private static void requirePom(Path project) {
    if (!Files.exists(project)) {
      throw new BadInputException(
          project + " does not exist. Give the folder that holds the project's pom.xml.");
    }
    if (!Files.isDirectory(project)) {
      throw new BadInputException(
          project + " is no folder. Give the folder that holds pom.xml, or a jar with --classes.");
    }
    if (!Files.isRegularFile(project.resolve("pom.xml"))) {
      boolean gradle =
          Stream.of("build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts")
              .anyMatch(name -> Files.exists(project.resolve(name)));
      throw new BadInputException(
          gradle
              ? project
                  + " is a Gradle build, which Mutate cannot read. Build it, then "
                  + USE_FLAGS
              : project + " has no pom.xml. Name a Maven project's folder, or " + USE_FLAGS);
    }
  }

  /** Packaging is not inherited, so this can be said before a long build of every module. */
  private static void requireSingleModule(Path project) {
    PomElement pom;
    try {
      pom = PomElement.read(project.resolve("pom.xml"));
    } catch (SAXException e) {
      // Maven's parser takes more than XML allows, and explains well what it does not take.
      return;
    }
    requireSingleModule(project, pom);
  }

  private static void requireSingleModule(Path project, PomElement pom) {
    // The effective POM of several modules is a list of projects.
    if (pom.at("packaging").text().equals("pom") || pom.name().equals("projects")) {
      String module = pom.at("modules/module").text();
      throw new BadInputException(
          ("%s is a multi-module or pom-packaged project. Run Mutate on one module's folder%s,"
                  + " after 'mvn install' if that module needs the others.")
              .formatted(project, module.isEmpty() ? "" : ", such as " + project.resolve(module)));
    }
  }

  private static ProjectModule build(
      Path project, Path scratch, boolean withTests, Progress progress)
      throws IOException, SAXException {
    progress.phase("Building with Maven", 0);
    Maven maven = Maven.of(project);
    Path answer = scratch.resolve("effective.pom");
    Files.deleteIfExists(answer);
    List<Path> ordered =
        maven.classPathAfter(
            arguments(withTests, answer), "build " + project, scratch.resolve("maven.log"));
    if (!Files.exists(answer)) {
      throw maven.unanswered("its folders", "maven-help-plugin");
    }
    EffectivePom pom = new EffectivePom(PomElement.read(answer), project);
    requireSingleModule(project, pom.root());

    List<Path> classPath = classPath(ordered, pom);
    List<Path> tests = withTests ? pom.tests() : List.of();
    Surefire surefire = Surefire.of(pom);
    if (!tests.isEmpty()) {
      classPath.addAll(JupiterEngine.missingFrom(classPath, maven, scratch, progress));
      if (!surefire.ignoredSettings().isEmpty()) {
        progress.note(
            "Not applied from the POM's Surefire settings: "
                + String.join(", ", surefire.ignoredSettings()));
      }
    }
    // Surefire would make a missing working directory. An empty one of ours spares the user's tree.
    Path workdir =
        Files.isDirectory(surefire.workdir())
            ? surefire.workdir()
            : Files.createDirectories(scratch.resolve("workdir"));
    return new ProjectModule(
        pom.name(),
        pom.classes(),
        tests,
        List.of(),
        classPath,
        pom.sources(),
        workdir,
        surefire.jvmArgs(),
        /* testsComeFirst= */ true);
  }

  private static List<String> arguments(boolean withTests, Path effectivePom) {
    return List.of(
        // JaCoCo can instrument classes in place, and RAT fails on the files in our output folder.
        "-Djacoco.skip=true",
        "-Drat.skip=true",
        withTests ? "test-compile" : "compile",
        Maven.DEPENDENCY_PLUGIN + ":properties",
        Maven.HELP_PLUGIN + ":effective-pom",
        "-Doutput=" + effectivePom);
  }

  /**
   * Only {@code build-classpath} knows the order, but it also lists artifacts that are no jars, and
   * obeys filters that the POM meant for another goal, such as {@code includeScope}.
   */
  private static List<Path> classPath(List<Path> ordered, EffectivePom pom) {
    return new ArrayList<>(
        Stream.concat(ordered.stream(), pom.dependencies().stream())
            .filter(entry -> entry.toString().endsWith(".jar") || Files.isDirectory(entry))
            .distinct()
            .toList());
  }
}
