package dev.mutate.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RepositoryRootTest {
  @TempDir Path folder;

  @Test
  void isTheWorkTreeThatHasTheSources() throws IOException {
    Path project = Files.createDirectories(folder.resolve("outer/project"));
    Path inner = Files.createDirectories(project.resolve("inner"));
    Path other = Files.createDirectories(folder.resolve("other"));
    Files.createDirectory(folder.resolve("outer/.git"));
    Files.writeString(inner.resolve(".git"), "gitdir: elsewhere");
    Files.writeString(other.resolve(".git"), "gitdir: elsewhere");

    assertThat(RepositoryRoot.of(project, List.of())).isEqualTo(project.getParent());
    assertThat(RepositoryRoot.of(project, List.of(inner.resolve("A.java"))))
        .isEqualTo(project.getParent());
    assertThat(RepositoryRoot.of(project, List.of(other.resolve("src/A.java")))).isEqualTo(other);
  }

  @Test
  void isTheProjectWithoutGit() {
    assertThat(RepositoryRoot.of(folder, List.of(folder.resolve("src/A.java")))).isEqualTo(folder);
  }
}
