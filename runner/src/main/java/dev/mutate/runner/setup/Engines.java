package dev.mutate.runner.setup;

import static java.util.Objects.requireNonNull;

import dev.mutate.model.BadInputException;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Adds what Surefire would add to a test class path: the launcher, which must have the minor
 * version of the user's JUnit Platform, and for JUnit 4 or TestNG alone, a Platform and an engine.
 * Relations need jqwik and a Platform.
 */
final class Engines {
  private static final String PLATFORM_ENGINE = "org/junit/platform/engine/TestEngine.class";
  private static final String BUNDLED_PLATFORM = "1.14";
  private static final Pattern MINOR_VERSION = Pattern.compile("\\d+\\.\\d+");

  private final URLClassLoader classPath;
  private final Scratch scratch;

  private Engines(URLClassLoader classPath, Scratch scratch) {
    this.classPath = classPath;
    this.scratch = scratch;
  }

  /** The jars to put after this class path. */
  static List<Path> missingFrom(List<Path> entries, Scratch scratch) throws IOException {
    try (URLClassLoader classPath = TestClassPath.lookUp(entries)) {
      return new Engines(classPath, scratch).missing();
    }
  }

  private List<Path> missing() throws IOException {
    if (has("org/junit/jupiter/api/Test.class")
        && !has("org/junit/jupiter/engine/JupiterTestEngine.class")) {
      throw new BadInputException(
          "The class path has JUnit Jupiter's API but not its engine. Add org.junit.jupiter:junit-jupiter-engine:"
              + version("org/junit/jupiter/api/Test.class")
              + " and org.junit.platform:junit-platform-engine to --classpath.");
    }
    List<Path> jars = has(PLATFORM_ENGINE) ? launcher() : platform();
    if (has("org/testng/TestNG.class")
        && !has("org/junit/support/testng/engine/TestNGTestEngine.class")) {
      jars.add(scratch.bundled("testng-engine").orElseThrow());
    }
    if (has(Plugins.API) && !has("net/jqwik/engine/JqwikTestEngine.class")) {
      jars.add(scratch.bundled("jqwik").orElseThrow());
    }
    return jars;
  }

  private List<Path> launcher() throws IOException {
    if (has("org/junit/platform/launcher/LauncherSession.class")) {
      return new ArrayList<>();
    }
    String version = version(PLATFORM_ENGINE);
    Matcher minor = MINOR_VERSION.matcher(version);
    if (version.matches("1\\.[0-7]\\..*")) {
      throw new BadInputException(
          "The tests use JUnit Platform "
              + version
              + ", but Mutate needs 1.8 or later. Put JUnit 5.8 or later on the class path.");
    }
    Optional<Path> launcher =
        minor.lookingAt() ? scratch.bundled("launcher-" + minor.group()) : Optional.empty();
    if (launcher.isEmpty()) {
      throw new BadInputException(
          "Mutate holds no launcher for this JUnit Platform. Add org.junit.platform:junit-platform-launcher:"
              + version
              + " to the test class path.");
    }
    return new ArrayList<>(List.of(launcher.get()));
  }

  private List<Path> platform() throws IOException {
    List<String> names =
        new ArrayList<>(
            List.of(
                "launcher-" + BUNDLED_PLATFORM,
                "platform-engine",
                "platform-commons",
                "opentest4j"));
    if (has("org/junit/runners/parameterized/TestWithParameters.class")) {
      names.add("vintage-engine");
    } else if (has("junit/framework/TestCase.class")) {
      throw new BadInputException(
          "The tests use a JUnit older than 4.12. Put junit:junit:4.13.2 and its Hamcrest first on the class path; it runs older tests too.");
    } else if (!has("org/testng/TestNG.class") && !has(Plugins.API)) {
      throw new BadInputException(
          "The class path holds no test framework. Add JUnit or TestNG, and whatever else the tests need, with --classpath.");
    }
    List<Path> jars = new ArrayList<>();
    for (String name : names) {
      jars.add(scratch.bundled(name).orElseThrow());
    }
    return jars;
  }

  private boolean has(String file) {
    return classPath.findResource(file) != null;
  }

  /** The version of the jar that holds a file. */
  private String version(String file) throws IOException {
    URLConnection connection = requireNonNull(classPath.findResource(file)).openConnection();
    Manifest manifest = connection instanceof JarURLConnection jar ? jar.getManifest() : null;
    String version =
        manifest == null
            ? null
            : manifest.getMainAttributes().getValue(Attributes.Name.IMPLEMENTATION_VERSION);
    return Objects.requireNonNullElse(version, "VERSION");
  }
}
