package dev.mutate.report.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutate.report.Findings;
import dev.mutate.report.Shop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportsTest {
  private static final Set<Format> TWO = Set.of(Format.MARKDOWN, Format.XML);

  @TempDir Path folder;

  private final Findings findings = new Shop().findings();

  @Test
  void replacesAndClearsItsOwnFiles() throws IOException {
    new Reports(folder).write(findings, TWO);
    Files.writeString(folder.resolve("summary.md"), "stale");
    new Reports(folder).write(findings, Set.of(Format.MARKDOWN, Format.SARIF));

    assertThat(folder.resolve("summary.md")).content().startsWith("## Mutation score");
    assertThat(folder.toFile().list())
        .containsOnly("summary.md", "mutations.xml", "mutations.sarif", Reports.LIST);

    new Reports(folder).clear();

    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void neverTouchesAFileOfTheUsers() throws IOException {
    Files.writeString(folder.resolve("summary.md"), "mine");

    assertThat(new Reports(folder).write(findings, TWO)).containsExactly(Format.XML);
    new Reports(folder).clear();

    assertThat(folder.toFile().list()).containsOnly("summary.md");
    assertThat(folder.resolve("summary.md")).hasContent("mine");
  }

  @Test
  void takesNamesAsPeopleTypeThem() {
    assertThat(Format.parse(" XML, Markdown,")).isEqualTo(TWO);
    assertThat(Format.parse("All")).containsExactly(Format.values());
    assertThat(Format.parse("NONE")).isEmpty();
    assertThatThrownBy(() -> Format.parse("xml,pdf")).hasMessageContainingAll("'pdf'", "sarif");
    assertThatThrownBy(() -> Format.parse(" ,")).hasMessageContaining("names no format");
  }
}
