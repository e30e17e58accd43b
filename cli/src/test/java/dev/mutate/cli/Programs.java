package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.stream.Stream;

/** The programs that some tests need, and that a machine with a JDK and Maven may lack. */
final class Programs {
  private Programs() {}

  /** Skips the test, and says so, unless the program is on the PATH. In CI it must be. */
  static void require(String name) {
    boolean isInstalled =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(entry -> new File(entry, name).canExecute());
    if (!isInstalled) {
      assertThat(Boolean.getBoolean("mutate.programs.required"))
          .as("There is no %s on the PATH", name)
          .isFalse();
      System.err.println("Skipping a test: there is no " + name + " on the PATH.");
    }
    assumeTrue(isInstalled);
  }
}
