package dev.mutate.mutator.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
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
  void aKotlinFileIsFoundInAnyFolderByItsPackage() throws IOException {
    Path other = Files.createDirectories(folder.resolve("any/other"));
    Files.writeString(other.resolveSibling("A.kt"), "package com.elsewhere");
    Path file = Files.writeString(other.resolve("A.kt"), "package com.acme");
    Files.writeString(other.resolve("B.java"), "package com.acme;");
    SourceFiles files = new SourceFiles(List.of(folder));

    assertThat(files.find("com/acme/A.kt").map(Source::location)).contains(file);
    assertThat(files.find("com/acme/B.java")).isEmpty();
  }

  @Test
  void theFirstBytesTellTheEncoding() throws IOException {
    assertThat(decoded(0xFE, 0xFF)).isEmpty();
    assertThat(decoded(0xFF, 0xFE, 'a', 0)).isEqualTo("a");
    assertThat(decoded(0, 'a')).isEqualTo("a");
    assertThat(decoded('a', 0)).isEqualTo("a");
    assertThat(decoded('a')).isEqualTo("a");
    assertThat(decoded(0xC3, 0xA9)).isEqualTo("é");
    assertThat(decoded(0xE9, 'a')).isEqualTo("éa");
    assertThat(decoded(0x9C, 'a')).isEqualTo("\u009Ca");
    assertThat(decoded('a', 0x9C)).isEqualTo("a\u009C");
  }

  private String decoded(int... content) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    IntStream.of(content).forEach(bytes::write);
    Files.write(folder.resolve("A.java"), bytes.toByteArray());
    return new SourceFiles(List.of(folder)).find("A.java").orElseThrow().text();
  }

  @Test
  void aNameDoesNotLeadOutOfTheRoots() throws IOException {
    Files.writeString(folder.resolve("A.java"), "class A {}");
    Path root = Files.createDirectory(folder.resolve("src"));
    assertThat(new SourceFiles(List.of(root)).find("../A.java")).isEmpty();
  }
}
