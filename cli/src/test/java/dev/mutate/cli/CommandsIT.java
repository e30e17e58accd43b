package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that run no test. */
class CommandsIT {
  @TempDir Path folder;

  @Test
  void printsItsVersionAndHelp() throws Exception {
    assertThat(Command.run(folder, "--version").expect(0).out())
        .matches("mutate \\d+\\.\\d+\\.\\d+\\S*\\R");
    assertThat(Command.run(folder, "--help").expect(0).out())
        .contains("run", "list", "show", "Exit codes");
    assertThat(Command.run(folder, "run", "--help").expect(0).out())
        .contains("--classes", "--min-score");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void listsWithoutTestsAndTakesTheCommandLineOfRun() throws Exception {
    new Sample(folder).main(Ages.SOURCE).compile();

    Exit plain = Command.run(folder, "list", "--classes", "classes").expect(0);
    assertThat(plain.verdicts())
        .containsExactly(
            "fare boundary pending", "fare negate pending", "fare return-constant pending");
    assertThat(plain.out()).contains("shop/Ages.java:4", ">= became >", "3 mutants");

    String asForRun =
        "list --classes classes --tests tests --jobs 2 --include-tests *Test --exclude-tests *IT"
            + " --include-tags fast --exclude-tags slow --skip-failing-tests --timeout 1s";
    assertThat(Command.run(folder, asForRun.split(" ")).expect(0).out()).isEqualTo(plain.out());
  }

  @Test
  void exportsAMutantThatRunsWithoutMutate() throws Exception {
    Ages.in(folder)
        .test(
            """
        class Replay {
          public static void main(String[] arguments) { System.out.print(shop.Ages.fare(18)); }
        }
        """)
        .compile();
    String id =
        Command.run(folder, "list", "--classes", "classes")
            .expect(0)
            .mutants()
            .get(0)
            .path("id")
            .asText();

    Exit shown = Command.run(folder, "show", id.substring(0, 6), "--export", "edited").expect(0);

    assertThat(shown.out()).contains(id, ">= became >");
    String classPath = String.join(File.pathSeparator, "edited", "classes", "tests");
    assertThat(Command.program(folder, Command.JAVA, "-cp", classPath, "Replay").expect(0).out())
        .isEqualTo("5");
    Command.run(folder, "show", id, "--export", "classes").expectRefusal(2, "would overwrite");
    Command.run(folder, "show", "xyz").expectRefusal(2, "No mutant", "'xyz'");
  }
}
