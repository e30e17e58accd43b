package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IgnoreFileTest {
  @TempDir Path folder;

  @Test
  void hidesAllOfANewFolder() throws IOException {
    assertThat(afterHiding("summary.md")).containsExactly("*");
  }

  @Test
  void hidesOnlyOurFilesInAFolderOfTheUsers() throws IOException {
    Files.writeString(folder.resolve("notes.txt"), "mine");
    afterHiding("logs");

    assertThat(afterHiding("logs", "summary.md"))
        .containsExactly("/.gitignore", "/results.json", "/logs", "/summary.md");
  }

  @Test
  void leavesTheUsersOwnListAlone() throws IOException {
    Files.writeString(folder.resolve(".gitignore"), "/results.json\n");

    assertThat(afterHiding("logs")).containsExactly("/results.json");
  }

  private List<String> afterHiding(String... names) throws IOException {
    IgnoreFile file = new IgnoreFile(folder);
    file.create();
    file.hide(List.of(names));
    return Files.readAllLines(folder.resolve(".gitignore"));
  }
}
