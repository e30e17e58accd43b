package dev.mutate.mutator.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceFilesTest {
  @TempDir Path folder;

  @Test
  void aFileKeepsItsLineEndsAndLosesItsByteOrderMark() throws IOException {
    Path file = Files.writeString(folder.resolve("A.java"), "\uFEFFclass A {\r\n}\r");
    assertThat(new SourceFiles(List.of(folder)).find("A.java"))
        .contains(new Source(file, "class A {\r\n}\r"));
  }

  @Test
  void aFileInAJarHasNoLocation() throws IOException {
    Path jar = folder.resolve("sources.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      zip.putNextEntry(new ZipEntry("A.kt"));
      zip.write("package a".getBytes(UTF_8));
    }
    SourceFiles files = new SourceFiles(List.of(jar));
    assertThat(files.find("a/A.kt")).contains(new Source(null, "package a"));
    assertThat(files.find("b/A.kt")).isEmpty();
  }

  @Test
  void aNameDoesNotLeadOutOfTheRoots() throws IOException {
    Files.writeString(folder.resolve("A.java"), "class A {}");
    Path root = Files.createDirectory(folder.resolve("src"));
    assertThat(new SourceFiles(List.of(root)).find("../A.java")).isEmpty();
  }
}
