package dev.mutate.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Command lines that are wrong, on a project that is fine. */
class BadUsageIT {
  @TempDir static Path folder;
  private static Sample sample;

  @BeforeAll
  static void compile() throws IOException {
    sample = Ages.in(folder).compile().file("notes.txt", "No jar.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      --classes=gone                 | 2 | gone does not exist
      --tests=gone                   | 2 | gone does not exist
      --classpath=gone/*             | 2 | gone does not exist
      --workdir=notes.txt            | 2 | notes.txt is no folder
      --classes=notes.txt            | 2 | notes.txt is no jar
      --out=notes.txt                | 2 | Choose another --out
      --include=other.*              | 3 | No class matches --include 'other.*'
      --include=shop.Ages#gone       | 3 | no mutants
      --only=xyz                     | 3 | --only 'xyz'
      --include-tests=Gone*          | 3 | No tests found
      --include-tags=gone            | 3 | No tests found
      --include-tags=fast&           | 2 | 'fast&'
      --exclude-tags=(slow           | 2 | '(slow'
      --operators=maths              | 2 | Did you mean 'math'?
      --jobs=0                       | 2 | --jobs is 0
      --jobs=many                    | 2 | 'many' is no count
      --min-score=101                | 2 | no percentage
      --timeout=5                    | 2 | no duration
      --confirm=all                  | 2 | Give one of suite, reaching, none
      --clases=x                     | 2 | Did you mean '--classes'?
      --jvm-arg=-XX:+NoSuchFlag      | 2 | NoSuchFlag
      --jvm-arg=Xmx1g                | 2 | Check --jvm-arg
      --java=gone                    | 2 | --java gone cannot be run
      --java=classes                 | 2 | Give the path of a JDK
      """)
  void refusesAnOption(String option, int code, String message) throws Exception {
    sample.run(option).expectRefusal(code, message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      run                                 | pom.xml
      run --classes=classes               | --classes needs --tests
      run --classes=classes --tests=tests | no test framework
      show 3f --out=nowhere               | first
      rnu                                 | rnu
      """)
  void refusesACommand(String line, String message) throws Exception {
    Command.run(folder, line.split(" ")).expectRefusal(2, message);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void asksForALocaleThatCanNameTheCurrentFolder() throws Exception {
    String script =
        "name=$(printf 'caf\\303\\251'); mkdir $name; cd $name; LC_ALL=C \"$0\" -jar \"$1\" run";

    Command.program(folder, "sh", "-c", script, Command.JAVA, System.getProperty("mutate.jar"))
        .expectRefusal(2, "LC_ALL=C.UTF-8");
  }

  @Test
  void asksForACommand() throws Exception {
    Command.run(folder).expectRefusal(2, "run, list, show, suggest", "mutate --help");
  }
}
