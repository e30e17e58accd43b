package dev.mutate.runner.setup;

import dev.mutate.model.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The JVM that tests run on.
 *
 * @param release its feature version, such as 17
 * @param build its vendor and full version
 */
public record Jdk(Path java, int release, Path home, String build) {
  static final int OLDEST = 17;
  private static final String ADVICE = "Give the path of a JDK's bin/java with --java.";
  private static final int PATIENCE_SECONDS = 30;
  private static final Pattern VERSION = Pattern.compile("version \"(?:1\\.)?(\\d+)");

  /**
   * Asks a JVM for its version.
   *
   * @param given a launcher or a JDK's home; null for the JVM that runs Mutate
   */
  public static Jdk of(@Nullable Path given) throws InterruptedException {
    if (given == null) {
      return of(
          Path.of(System.getProperty("java.home"), "bin", "java"),
          Runtime.version().feature(),
          System::getProperty);
    }
    // A bare name is looked up on the PATH; any other is relative to our folder, not the tests'.
    // On Windows it may lack its ending, and so name no file.
    Path java = given.getParent() != null || Files.exists(given) ? given.toAbsolutePath() : given;
    if (Files.isDirectory(java)) {
      java = java.resolve("bin").resolve("java");
    }
    Jdk jdk = ask(java, "--java " + given);
    if (jdk.release() < OLDEST) {
      throw new BadInputException(
          "--java %s is Java %d, but tests run on Java %d or later. Give a newer one; it runs older classes too."
              .formatted(given, jdk.release(), OLDEST));
    }
    return jdk;
  }

  /**
   * A JVM of any age.
   *
   * @param label what an error calls it
   */
  static Jdk ask(Path java, String label) throws InterruptedException {
    String output = versionOutput(java, label);
    Matcher version = VERSION.matcher(output);
    if (!version.find()) {
      throw new BadInputException(label + " did not answer -version as Java does. " + ADVICE);
    }
    return of(java, Integer.parseInt(version.group(1)), name -> property(name, output));
  }

  private static Jdk of(Path java, int release, UnaryOperator<String> properties) {
    return new Jdk(
        java,
        release,
        Path.of(properties.apply("java.home")),
        properties.apply("java.vendor") + " " + properties.apply("java.runtime.version"));
  }

  private static String property(String name, String output) {
    String start = name + " = ";
    return output
        .lines()
        .map(String::strip)
        .filter(line -> line.startsWith(start))
        .map(line -> line.substring(start.length()))
        .findFirst()
        .orElse("");
  }

  private static String versionOutput(Path java, String label) throws InterruptedException {
    try {
      Process process =
          new ProcessBuilder(java.toString(), "-XshowSettings:properties", "-version")
              .redirectErrorStream(true)
              .start();
      // On Windows the answer can be more than a pipe holds, so it is read while the JVM runs.
      CompletableFuture<String> output =
          CompletableFuture.supplyAsync(
              () -> process.inputReader().lines().collect(Collectors.joining("\n")));
      if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
        process.destroyForcibly();
        return "";
      }
      return output.join();
    } catch (IOException failure) {
      throw new BadInputException(label + " cannot be run. " + ADVICE, failure);
    }
  }
}
