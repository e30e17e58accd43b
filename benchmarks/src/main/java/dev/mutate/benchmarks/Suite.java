package dev.mutate.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A subject's tests under JUnit's own console launcher, so that Mutate has no part in a verdict.
 */
record Suite(SubjectFolder folder, Path console) {
  /** For a JUnit 4 subject, which names no version of the platform. */
  private static final String PLATFORM_VERSION = "1.14.1";

  static Suite download(SubjectFolder folder) throws IOException, InterruptedException {
    String version =
        PitJars.version("junit-platform-engine", folder.libraries()).orElse(PLATFORM_VERSION);
    String artifact = "org.junit.platform:junit-platform-console-standalone:" + version;
    return new Suite(folder, Maven.download(artifact, folder.root().resolve("console.jar")));
  }

  /** A fresh JVM, in which these classes come before the subject's own. */
  Launch with(Path classes, String purpose) {
    // Folders, as under Maven: some tests find their resources in no jar.
    String classpath =
        String.join(
            File.pathSeparator,
            classes.toString(),
            folder.classes().toString(),
            folder.testClasses().toString(),
            folder.lib() + "/*",
            console.toString());
    List<String> command = new ArrayList<>(List.of(Launch.JAVA, "-ea", "-Xmx512m"));
    command.addAll(Mutate.JVM_FLAGS);
    command.addAll(List.of("-cp", classpath, "org.junit.platform.console.ConsoleLauncher"));
    command.addAll(List.of("execute", "--fail-if-no-tests", "--details=summary"));
    command.add("--scan-classpath=" + folder.testClasses());
    command.add("--include-classname=" + regex(folder.subject().glob()));
    for (String glob : folder.subject().excludedTests()) {
      command.add("--exclude-classname=" + regex(glob));
    }
    return new Launch(purpose, command, folder.root(), classes.resolve("tests.log"));
  }

  private static String regex(String glob) {
    return glob.replace(".", "\\.").replace("*", ".*");
  }
}
