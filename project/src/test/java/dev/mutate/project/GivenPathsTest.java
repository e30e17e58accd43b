package dev.mutate.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutate.model.BadInputException;
import dev.mutate.model.ProjectModule;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GivenPathsTest {
  @TempDir Path dir;

  @Test
  void pathsBecomeAbsoluteAndNormal() throws IOException {
    Path tests = jar("tests.jar");
    Path here = Path.of("").toAbsolutePath();
    ProjectModule module =
        new GivenPaths(
                List.of(Path.of("src/../src"), Path.of("src")),
                List.of(tests),
                List.of(),
                List.of("."),
                List.of(Path.of("./src")),
                Path.of("."),
                List.of("-Xmx1g"))
            .toModule();
    List<Path> src = List.of(here.resolve("src"));
    assertThat(module)
        .isEqualTo(
            new ProjectModule(
                "src",
                src,
                List.of(tests),
                List.of(),
                List.of(here),
                src,
                here,
                List.of("-Xmx1g"),
                false));
  }

  @Test
  void wildcardsGiveSortedJarsAndEntriesKeepTheirFirstPlace() throws IOException {
    Path c = jar("lib/c.jar");
    Path b = jar("lib/b.JAR");
    Path a = jar("lib/a.jar");
    jar("lib/d.zip");
    jar("lib/deeper/e.jar");
    String first = String.join(File.pathSeparator, "", c.toString(), "", dir + "/lib/*", "");
    assertThat(withClassPath(first, a.toString(), dir.toString()).classPath())
        .containsExactly(c, a, b, dir);
  }

  @Test
  void aLoneStarMeansTheJarsOfTheCurrentFolder() {
    assertThat(withClassPath("*").classPath()).isEmpty();
  }

  @Test
  void aMissingPathNamesItsFlag() {
    Path gone = dir.resolve("gone");
    List<Path> good = List.of(dir);
    List<Path> bad = List.of(gone);
    String missing = ": " + gone + " does not exist. ";
    assertBad(() -> module(bad, good, good, dir), "--classes" + missing);
    assertBad(() -> module(good, bad, good, dir), "--tests" + missing);
    assertBad(() -> module(good, good, bad, dir), "--sources" + missing);
    assertBad(() -> module(good, good, good, gone), "--workdir" + missing);
    assertBad(() -> withClassPath(gone.toString()), "--classpath" + missing);
    assertBad(() -> withClassPath(gone + "/*"), "--classpath" + missing);
  }

  @Test
  void aFileThatIsNoJarSaysWhatItIs() throws IOException {
    byte[] whole = Files.readAllBytes(jar("whole.jar"));
    assertNoJar("empty.jar", new byte[0], "it is empty");
    assertNoJar("cut.jar", Arrays.copyOf(whole, whole.length - 30), "it is cut short");
    assertNoJar("text.jar", "<html>".getBytes(), "it is cut short, damaged or another kind");
    assertNoJar("A.class", new byte[] {-54, -2, -70, -66}, "it is a single class file");
  }

  @Test
  void aFileIsNoWorkdir() throws IOException {
    Path file = jar("a.jar");
    assertBad(() -> module(List.of(dir), List.of(), List.of(), file), file + " is no folder");
  }

  @Test
  void anImpossiblePathIsBadInput() {
    assertBad(() -> withClassPath("a\0b"), "is no valid path");
  }

  private void assertNoJar(String name, byte[] content, String why) throws IOException {
    Path file = Files.write(dir.resolve(name), content);
    assertBad(() -> withClassPath(file.toString()), file + " is no jar: " + why);
  }

  private static void assertBad(Runnable action, String message) {
    assertThatThrownBy(action::run)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  private static void module(List<Path> classes, List<Path> tests, List<Path> sources, Path work) {
    new GivenPaths(classes, tests, List.of(), List.of(), sources, work, List.of()).toModule();
  }

  private ProjectModule withClassPath(String... classPath) {
    return new GivenPaths(
            List.of(dir), List.of(), List.of(), List.of(classPath), List.of(), dir, List.of())
        .toModule();
  }

  private Path jar(String name) throws IOException {
    Path file = dir.resolve(name);
    Files.createDirectories(file.getParent());
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(file))) {
      out.putNextEntry(new ZipEntry("A.class"));
    }
    return file;
  }
}
