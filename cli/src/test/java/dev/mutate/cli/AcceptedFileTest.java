package dev.mutate.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutate.model.Acceptance;
import dev.mutate.model.BadInputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AcceptedFileTest {
  private static final String TYPED =
      """
      format = 1 # ours

      # Ask the billing team.
      [[mutant]]
      id = "3FA91C"
      class = 'a.M'
      method = "m"
      operator = "Math"
      methodHash = "00000000000000AA"
      reason = "logs only" # for now
      """;

  @TempDir Path folder;
  private AcceptedFile file;

  @BeforeEach
  void open() {
    file = new AcceptedFile(folder);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\n", "# Nothing yet.", "format = 1"})
  void startsFromAFileWithoutEntries(String text) throws IOException {
    Files.writeString(file.path(), text);
    assertThat(file.read().entries()).isEmpty();

    file.put(List.of(entry("aaaa", "a.A", "why")));

    assertThat(file.read().entries()).containsExactly(entry("aaaa", "a.A", "why"));
    assertThat(file.path()).content().contains(text, "format = 1");
  }

  @Test
  void theTextDoesNotDependOnTheOrderOfAccepting() throws IOException {
    Acceptance first = entry("cccc", "a.A", "one");
    Acceptance second = entry("aaaa", "a.B", "two");
    Acceptance third = entry("bbbb", "a.B", "three");
    file.put(List.of(first, second, third));
    String text = Files.readString(file.path());
    Files.delete(file.path());

    List.of(third, first, second).forEach(each -> file.put(List.of(each)));

    assertThat(Files.readString(file.path())).isEqualTo(text);
    assertThat(file.read().entries()).containsExactly(first, second, third);
    assertThat(folder.toFile().list()).containsExactly(Acceptance.FILE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void keepsWhatTheUserTyped(String lineEnd) throws IOException {
    Files.writeString(file.path(), "\uFEFF" + TYPED.replace("\n", lineEnd));

    file.put(List.of(entry("aaaa", "a.A", "before"), entry("bbbb", "a.Z", "after")));

    String text = Files.readString(file.path());
    assertThat(text)
        .startsWith("\uFEFFformat = 1 # ours")
        .contains(TYPED.substring(TYPED.indexOf("# Ask")).replace("\n", lineEnd));
    assertThat(text.replace(lineEnd, "")).doesNotContain("\r", "\n");
    assertThat(file.read().entries())
        .hasSize(3)
        .element(1)
        .isEqualTo(
            new Acceptance(
                "3fa91c", "a.M", "m", "", "math", "", "00000000000000aa", false, "logs only"));
  }

  @Test
  void acceptingAgainReplacesTheEntryAndKeepsItsComments() throws IOException {
    Files.writeString(file.path(), TYPED);
    Acceptance again = entry("3fa91c2e07b45d18", "a.M", "reviewed again");

    file.put(List.of(again));

    assertThat(file.read().entries()).containsExactly(again);
    assertThat(file.path()).content().contains("# Ask the billing team.", "# for now");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a \"b\" 'c' # d",
        "C:\\new\\table",
        "x\"\n[[mutant]]\r\n=======\n",
        "é 日本 😀",
        "\t\0\u001b\u007f",
        "true"
      })
  void anyReasonComesBackAsItWas(String reason) {
    file.put(List.of(entry("aaaa", "a.A", reason)));

    assertThat(file.read().entries()).containsExactly(entry("aaaa", "a.A", reason));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      format = 1   | format = 2          | :1: the file has format 2, from a newer Mutate
      format = 1   | format = "1"        | :1: the file must start with format = 1
      format = 1   | ''                  | :1: the file must start with format = 1
      [[mutant]]   | [[mutants]]         | :4: the key 'mutants' is unknown here. Did you mean 'mutant'?
      operator =   | METHOD =            | :8: 'METHOD' repeats the key on line 7
      [[mutant]]   | <<<<<<< HEAD        | :4: a merge conflict
      3FA91C       | 3f                  | :5: '3f' is no id
      "3FA91C"     | 123456              | :5: id must be text in quotes
      method =     | metod =             | :7: the key 'metod' is unknown
      method =     | "a.b c" =           | :7: the key 'a.b c' is unknown
      methodHash   | # methodHash        | :4: the entry 3fa91c has no methodHash
      "logs only"  | " "                 | :10: the entry 3fa91c has no reason
      "logs only"  | logs only           | :10: this is not valid TOML
      """)
  void refusesAFaultAndLeavesTheFileUntouched(String sound, String faulty, String message)
      throws IOException {
    expectRefusal(TYPED.replace(sound, faulty), message);
  }

  @Test
  void refusesAFlagInQuotes() throws IOException {
    expectRefusal(TYPED + "equivalent = \"yes\"", ":11: equivalent must be true or false");
  }

  @Test
  void refusesTwoEntriesForOneMutant() throws IOException {
    String copy = TYPED.substring(TYPED.indexOf("[[")).replace("3FA91C", "3fa9");
    expectRefusal(TYPED + copy, ":12: the id 3fa9 is a duplicate of the one on line 5");
  }

  @Test
  void asksForUtf8() throws IOException {
    Files.writeString(file.path(), TYPED.replace("billing", "caf\u00e9"), ISO_8859_1);

    assertThatThrownBy(file::read).hasMessageContaining(":3: this is not in UTF-8");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
  void keepsTheEncodingOfWindows(Charset charset) throws IOException {
    Files.writeString(file.path(), "\uFEFF" + TYPED, charset);

    file.put(List.of(entry("aaaa", "a.A", "日本")));

    assertThat(Files.readString(file.path(), charset)).startsWith("\uFEFFformat").contains("日本");
    assertThat(file.read().entries()).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({
    "methodHash, method_hash",
    "reason, Reason",
    "format, FORMAT",
    "[[mutant]], [[Mutant]]",
    "[[mutant]], [mutant]"
  })
  void readsAndExtendsAnotherSpelling(String usual, String other) throws IOException {
    Files.writeString(file.path(), TYPED.replace(usual, other));
    Acceptance again = entry("3fa91c2e07b45d18", "a.M", "reviewed again");
    Acceptance next = entry("bbbb", "a.Z", "why");

    file.put(List.of(again, next));

    assertThat(file.read().entries()).containsExactly(again, next);
    assertThat(file.path()).content().contains(other, "# Ask the billing team.");
  }

  @Test
  void refusesEntriesThatAreNoTables() throws IOException {
    expectRefusal("format = 1\nmutant = ['3fa9']", ":2: each entry must start with [[mutant]]");
  }

  private void expectRefusal(String text, String message) throws IOException {
    Files.writeString(file.path(), text);

    assertThatThrownBy(() -> file.put(List.of(entry("aaaa", "a.A", "why"))))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(Acceptance.FILE, message);
    assertThat(Files.readString(file.path())).isEqualTo(text);
  }

  private static Acceptance entry(String id, String className, String reason) {
    return new Acceptance(
        id, className, "m", "()I", "math", "+ became -", "00000000000000bb", true, reason);
  }
}
