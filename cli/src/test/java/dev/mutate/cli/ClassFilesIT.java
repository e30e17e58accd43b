package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassFilesIT {
  @TempDir Path folder;

  @Test
  void mutatesJava8ClassesWithoutLineNumbers() throws Exception {
    Exit exit = Ages.in(folder).compile("--release", "8", "-g:none").run();

    Ages.expectVerdicts(exit);
    assertThat(exit.mutants().get(0).path("file").asText()).isEqualTo("shop/Ages.java");
  }

  @Test
  void runsJava25ClassesOnTheJdkGiven() throws Exception {
    Optional<Path> jdk = jdk25();
    assumeTrue(jdk.isPresent(), "Set JAVA_25_HOME to a JDK 25 for this test.");
    Sample sample = Ages.in(folder).compile();
    String javac = jdk.get().resolve("bin/javac").toString();
    Command.program(folder, javac, "-d", "classes", "src/main/java/shop/Ages.java").expect(0);

    Ages.expectVerdicts(sample.run("--java", jdk.get().toString()));
  }

  private static Optional<Path> jdk25() throws IOException {
    try (Stream<Path> beside = Files.list(Path.of(System.getProperty("java.home")).getParent())) {
      return Stream.concat(Stream.ofNullable(System.getenv("JAVA_25_HOME")).map(Path::of), beside)
          .filter(ClassFilesIT::isJdk25)
          .findFirst();
    }
  }

  private static boolean isJdk25(Path home) {
    try {
      return Files.readString(home.resolve("release")).contains("JAVA_VERSION=\"25")
          && Files.exists(home.resolve("bin/javac"));
    } catch (IOException noJdk) {
      return false;
    }
  }

  @Test
  void aMethodTooLargeToWeaveKeepsItsMutants() throws Exception {
    // This leaves too little of the 64 KB for even the three mutants that are chosen.
    String padding = "int unused = 1;\n" + "unused = unused * age;\n".repeat(16_378);
    Sample sample =
        Ages.in(folder).main(Ages.SOURCE.replace("return", padding + "return")).compile();
    String ids =
        Command.run(folder, "list", "--classes", "classes").expect(0).mutants().stream()
            .filter(mutant -> !mutant.path("operator").asText().equals("math"))
            .map(mutant -> mutant.path("id").asText())
            .collect(Collectors.joining(","));

    Ages.expectVerdicts(sample.run("--only", ids));
  }
}
