package dev.mutate.selection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Matrix;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecentFailuresTest {
  private final List<String> warnings = new ArrayList<>();

  @TempDir Path folder;

  private List<Integer> failed(Path... given) {
    List<Matrix.Test> tests =
        Matrices.named("a.T#add", "a.T#addAll", "a.T$In#add", "a.Whole").tests();
    return RecentFailures.in(
        new Matrix(tests, Map.of(), List.of(), List.of(folder), true),
        List.of(given),
        warnings::add);
  }

  private Path report(String path, String type, String name, String content) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    return Files.writeString(
        folder.resolve(path),
        "<testsuite name='%s'><testcase classname='%s' name='%s'>%s</testcase></testsuite>"
            .formatted(type, type, name, content));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a.T     | add               | <failure/>                              | [0]
      a.T     | addAll(int)[2]    | <error/>                                | [1]
      a.T     | add{String}[1]    | <flakyFailure><x>y</x></flakyFailure>   | [0]
      a.T$In  | add()             | <failure/>                              | [2]
      a.T     | [1] some row      | <failure>at a.T.addAll(T.java)</failure> | [1]
      a.T     | classMethod       | <failure/>                              | [0, 1]
      a.Whole | any[0]            | <failure/>                              | [3]
      a.T     | add               | <skipped/>                              | []
      a.Gone  | add               | <failure/>                              | []
      """)
  void findsTheTestThatACaseMeans(String type, String name, String content, String expected)
      throws IOException {
    report("target/surefire-reports/TEST-x.xml", type, name, content);

    assertThat(failed()).hasToString(expected);
  }

  @Test
  void theNewestReportLeadsAndGivenOnesReplaceTheUsual() throws IOException {
    Path old = report("build/test-results/test/a.xml", "a.T", "add", "<failure/>");
    Files.setLastModifiedTime(old, FileTime.fromMillis(1000));
    report("target/failsafe-reports/b.xml", "a.Whole", "x", "<failure/>");

    assertThat(failed()).containsExactly(3, 0);
    assertThat(failed(old)).containsExactly(0);
  }

  @Test
  void aDamagedReportIsPassedOverAndNoEntityIsRead() throws IOException {
    Path secret = Files.writeString(folder.resolve("secret.txt"), "<failure/>");
    Path report = report("old/a.xml", "a.T", "add", "&e;");
    Files.writeString(
        report,
        "<!DOCTYPE t [<!ENTITY e SYSTEM '" + secret.toUri() + "'>]>" + Files.readString(report));
    report("old/b.xml", "a.T", "addAll", "<failure/>");

    assertThat(failed(folder.resolve("old"))).containsExactly(1);
    assertThat(warnings).singleElement().asString().contains("a.xml");
  }

  @Test
  void aGivenPathMustExist() {
    assertThatThrownBy(() -> failed(folder.resolve("none")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("--failures");
  }
}
