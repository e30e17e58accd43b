package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutate.model.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

class ConfigurationTest {
  @TempDir Path folder;
  private final CommandLine main = Main.commandLine();
  private CommandLine command;
  private Map<String, String> origins;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      min-score = 80                     | --min-score          | 80.0
      min_score = 92.5                   | --min-score          | 92.5
      minScore = "80%"                   | --min-score          | 80.0
      MIN-SCORE = [80]                   | --min-score          | 80.0
      --min-score = 80                   | --min-score          | 80.0
      jobs = 2.0                         | --jobs               | 2
      seed = -7                          | --seed               | -7
      include = ["a.*", "b.*"]           | --include            | [a.*, b.*]
      include = "a.*"                    | --include            | [a.*]
      operators = ["pit", "literal"]     | --operators          | pit,literal
      operators = []                     | --operators          | default
      exclude-tags = ["a,b", "c"]        | --exclude-tags       | [a, b, c]
      jvm-arg = ["@f", "-h", "-Da=b,c"]  | --jvm-arg            | [@f, -h, -Da=b,c]
      skip-failing-tests = true          | --skip-failing-tests | true
      confirm = "None"                   | --confirm            | NONE
      java = "java21"                    | --java               | java21
      format = 1                         | --format             | []
      format = "1"                       | --format             | []
      format = "html"                    | --format             | [html]
      formats = ["html", "xml"]          | --format             | [html, xml]
      tries = "of another command"       | --operators          | default
      ``                                 | --operators          | default
      """)
  void readsAValue(String line, String option, String expected) throws IOException {
    apply(line, "run");

    assertThat(value(option)).hasToString(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      min-scor = 80             | Did you mean 'min-score'?
      skip-failing = true       | Did you mean 'skip-failing-tests'?
      includes = "a.*"          | Did you mean 'include'?
      help = true               | the key 'help' is unknown
      SEED = 2                  | 'SEED' repeats the key on line 1
      [run]                     | 'run' starts a table
      format = 2                | has format 2, from a newer Mutate
      format = 1.5              | Write format = 1
      format = "pdf"            | format: There is no format named 'pdf'
      operators = "pit,bondary" | Did you mean 'boundary'?
      no-ignore = "logs"        | no ignore rule named 'logs'
      include = "#merge"        | include: '#merge' is no pattern
      include = [["a"]]         | only plain values
      min-score = 101           | min-score: '101' is no percentage
      min-score = [1, 2]        | takes one value
      timeout = 5               | timeout: '5' is no duration
      since = true              | This is no switch
      skip-failing-tests = 1    | Give true or false
      timeout = 5s              | needs straight quotes
      include = *.Slots         | needs straight quotes
      since = “main”            | needs straight quotes
      out = ""                  | The path is empty
      out = "build\\mutate"     | write a path with /
      out = "build\\tests"      | write a path with /
      <<<<<<< HEAD              | a merge conflict
      """)
  void namesTheLineOfAFault(String line, String message) {
    assertThatThrownBy(() -> apply("seed = 1\n" + line + "\n", "run"))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(file() + ":2: ")
        .hasMessageContaining(message);
  }

  @Test
  void namesTheLineWithinAList() {
    assertThatThrownBy(() -> apply("operators = [\n'math',\n'negat',\n]", "run"))
        .hasMessageContainingAll(":3: ", "Did you mean 'negate'?");
  }

  @Test
  void namesTheLineOfAnOptionThatACommandRefuses() throws IOException {
    apply("include = 'a.*'\ninclude-tests = 'B'", "run");

    assertThat(Configuration.withOrigins(new BadInputException("Bad --include-tests."), origins))
        .hasMessage("Bad --include-tests.\n" + file() + ":2 sets --include-tests.");
  }

  @Test
  void aFlagReplacesTheValueOfTheFile() throws IOException {
    apply(
        "include = ['a.*', 'b.*']\nskip-failing-tests = true\njobs = 3\nseed = 4",
        "run --include c.* --skip-failing-tests=false --jobs 1");

    assertThat(value("--include")).isEqualTo(List.of("c.*"));
    assertThat(value("--skip-failing-tests")).isEqualTo(false);
    assertThat(value("--jobs")).isEqualTo(1);
    assertThat(value("--seed")).isEqualTo(4L);
  }

  @Test
  void pathsStartAtTheFileInTheProjectFolder() throws IOException {
    Path elsewhere = folder.resolveSibling("elsewhere");
    String classPath = "lib/*" + File.pathSeparator + elsewhere;
    Files.writeString(
        file(),
        "classes = ['a', '%s']\nclasspath = '%s'\njava = 'jdk/bin/java'"
            .formatted(elsewhere, classPath));

    parse(elsewhere, "run", folder.toString());

    assertThat(value("--classes")).isEqualTo(List.of(folder.resolve("a"), elsewhere));
    assertThat(value("--classpath"))
        .isEqualTo(List.of(new File(folder.toFile(), "lib/*") + File.pathSeparator + elsewhere));
    assertThat(value("--java")).isEqualTo(folder.resolve("jdk/bin/java"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"show", "report", "accept 3f", "relations classpath", "relations check"})
  void everyCommandFindsTheOutputFolder(String words) throws IOException {
    apply("format = 1\nout = 'build/mutants'\nmin-score = 80", words);

    assertThat(value("--out")).isEqualTo(folder.resolve("build/mutants"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsWhatWindowsSaves(Charset charset) throws IOException {
    Files.writeString(file(), "\uFEFFtimeout = '9s'\r\ninclude = 'café.*'\r\n", charset);

    parse(folder, "run");

    assertThat(value("--timeout")).isEqualTo(Duration.ofSeconds(9));
    assertThat(value("--include")).isEqualTo(List.of("café.*"));
  }

  @Test
  void aNewOptionIsAKeyUnlessItIsHidden() throws IOException {
    main.getSubcommands()
        .get("run")
        .getCommandSpec()
        .addOption(OptionSpec.builder("--new-one").type(String.class).build())
        .addOption(OptionSpec.builder("--secret").type(String.class).hidden(true).build());

    apply("new-one = 'x'", "run");

    assertThat(value("--new-one")).isEqualTo("x");
    assertThatThrownBy(() -> apply("secret = 'x'", "run")).hasMessageContaining("is unknown");
  }

  @Test
  void completionNeedsNoSoundFile() throws IOException {
    apply("not TOML", "completion");

    assertThat(origins).isEmpty();
  }

  @Test
  void theExampleInTheDocsIsSound() throws IOException {
    String page = Files.readString(Path.of("../docs/configuration.md"));

    apply(page.split("```(toml)?")[1], "run");

    assertThat(origins).containsKeys("--min-score", "--formats");
  }

  private void apply(String text, String words) throws IOException {
    Files.writeString(file(), text);
    parse(folder, words.split(" "));
  }

  private void parse(Path here, String... words) {
    List<CommandLine> commands = main.parseArgs(words).asCommandLineList();
    command = commands.get(commands.size() - 1);
    origins = Configuration.apply(command, here);
  }

  private Object value(String option) {
    return command.getCommandSpec().findOption(option).getValue();
  }

  private Path file() {
    return folder.resolve(Configuration.FILE);
  }
}
