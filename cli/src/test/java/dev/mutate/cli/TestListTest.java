package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutate.model.BadInputException;
import dev.mutate.model.TestFilter;
import dev.mutate.model.TestScope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TestListTest {
  @TempDir Path folder;

  private TestScope scope(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("tests.txt"), text);
    return new TestScope(List.of(), List.of(), List.of(), List.of(), TestList.read(file));
  }

  @Test
  void narrowsTheBuildsChoiceToTheListedTests() throws IOException {
    TestScope scope =
        scope("# Quick\r\na.ATest#x (1+1)\n\na.BTest$In#y\na.CTest/a.Base$In\na.Unusual\n");

    assertThat(scope.classes(TestFilter.USUAL))
        .accepts("a.ATest", "a.BTest", "a.CTest")
        .rejects("a.DTest", "a.Unusual");
    assertThat(scope.tests(TestFilter.USUAL).matcher())
        .accepts("a/ATest.class#x (1+1)", "a/BTest$In.class#y", "a/Base$In.class#any")
        .rejects("a/ATest.class#x 11", "a/BTest.class#y");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "# None", "a.T#", "a.T#x\na.*Test", "a.T,a.U", "a/b/T"})
  void refusesAListThatWouldNotDoWhatItSeemsTo(String text) {
    assertThatThrownBy(() -> scope(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("--only-tests");
  }
}
