package dev.mutate.project.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.TestFilter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradleTaskTest {
  private static final List<String> TESTS =
      List.of("a/SlotsTest.class#merges", "a/SlotsTest.class#splits", "a/b/Glass.class#merges");

  @TempDir Path dir;

  @ParameterizedTest
  @CsvSource({
    "a.SlotsTest, 0 1",
    "SlotsTest, 0 1",
    "SlotsTest.merges, 0",
    "*.merges, 0 2",
    "a.b.*, 2",
    "*lass, 2",
    "*Test*its, 1"
  })
  void aFilterNamesClassesOrMethods(String filter, String places) throws IOException {
    assertThat(TESTS)
        .filteredOn(filter("<includeTest>" + filter + "</includeTest>").tests().matcher())
        .isEqualTo(Stream.of(places.split(" ")).map(Integer::valueOf).map(TESTS::get).toList());
  }

  @Test
  void anyNamedClassMayHoldTestsUnlessItsFolderIsExcluded() throws IOException {
    assertThat(filter("<exclude>**/slow</exclude>").classes().matcher())
        .accepts("a/Plain.class", "a/Plain$Inner.class", "a/slower/Plain.class")
        .rejects("a/Plain$1.class", "a/slow/Plain.class", "module-info.class");
  }

  private TestFilter filter(String elements) throws IOException {
    String answer = "<module><folder>%s</folder><suite><forkEvery>0</forkEvery>%s</suite></module>";
    XmlNode module =
        XmlNode.read(Files.writeString(dir.resolve("0.xml"), answer.formatted(dir, elements)))
            .orElseThrow();
    return new GradleTask(module, module.at("suite"), Map.of()).suite().task().filter();
  }
}
