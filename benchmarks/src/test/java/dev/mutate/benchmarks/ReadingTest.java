package dev.mutate.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadingTest {
  @TempDir Path dir;

  @Test
  void readsPitsReportInBytecodeOrder() throws IOException {
    String mutation =
        """
        <mutation status='%s'><sourceFile>Slots.java</sourceFile>
          <mutatedClass>a.b.Slots$Merger</mutatedClass><mutatedMethod>&lt;init&gt;</mutatedMethod>
          <methodDescription>()V</methodDescription><lineNumber>7</lineNumber>
          <mutator>org.pitest.mutationtest.engine.gregor.mutators.VoidMethodCallMutator</mutator>
          <indexes>%s</indexes><description>removed call to a/b/Slots::reset</description>
        </mutation>
        """;
    Path xml =
        Files.writeString(
            dir.resolve("mutations.xml"),
            "<mutations>"
                + mutation.formatted("KILLED", "<index>10</index>")
                + mutation.formatted("SURVIVED", "<index>9</index><index>30</index>")
                + "</mutations>");

    List<PitMutant> mutants = PitMutant.readAll(xml);

    assertThat(mutants).extracting(PitMutant::index).containsExactly(9, 10);
    assertThat(mutants.get(0))
        .isEqualTo(
            new PitMutant(
                "a.b.Slots$Merger",
                "<init>",
                "()V",
                "a/b/Slots.java",
                7,
                9,
                "remove-call",
                "removed call to a/b/Slots::reset",
                "SURVIVED"));
  }

  @Test
  void namesAReportThatWasCutShort() throws IOException {
    Path xml = Files.writeString(dir.resolve("mutations.xml"), "<mutations><mutation>");

    assertThatIOException()
        .isThrownBy(() -> PitMutant.readAll(xml))
        .withMessageContaining(xml.toString());
  }

  @Test
  void readsOurResultsWithoutIgnoredMutants() throws IOException {
    String mutant =
        """
        {"id": "%s", "class": "a.Slots", "method": "merge", "descriptor": "()I",
         "file": "a/Slots.java", "line": 7, "operator": "boundary", "description": "< became <=",
         "status": "%s", "killedBy": null, "equivalence": {"level": "likely"}}
        """;
    Path json =
        Files.writeString(
            dir.resolve("results.json"),
            "{\"format\": 1, \"mutants\": [%s, %s]}"
                .formatted(mutant.formatted("a", "ignored"), mutant.formatted("b", "killed")));

    assertThat(Results.read(json).mutants()).containsExactly(Samples.ours("b", "killed"));
  }

  @Test
  void readsThePlatformVersionFromJarNames() {
    List<Path> jars =
        List.of(
            Path.of("lib/junit-jupiter-engine-5.13.1.jar"),
            Path.of("lib/junit-platform-engine-1.13.1.jar"));

    assertThat(PitJars.version("junit-platform-engine", jars)).contains("1.13.1");
    assertThat(PitJars.version("junit-platform-launcher", jars)).isEmpty();
  }

  @Test
  void unpacksASourcesJarAsAMavenLayout() throws IOException {
    Path jar = dir.resolve("test-sources.jar");
    try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
      Path folder = Files.createDirectory(zip.getPath("a"));
      Files.writeString(folder.resolve("SlotsTest.java"), "source");
      Files.writeString(folder.resolve("slots.csv"), "data");
    }

    SubjectFolder.unpackSources(jar, dir.resolve("src/test"));

    assertThat(dir.resolve("src/test/java/a/SlotsTest.java")).hasContent("source");
    assertThat(dir.resolve("src/test/resources/a/slots.csv")).hasContent("data");
  }
}
