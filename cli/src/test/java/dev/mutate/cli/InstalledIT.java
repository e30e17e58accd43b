package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The zip and the jar, away from the checkout. */
class InstalledIT {
  @TempDir Path folder;

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theZipRunsThroughLinksFromAPathWithSpaces() throws Exception {
    Path home = unpack(folder.resolve("my tools"));
    Files.createSymbolicLink(folder.resolve("tool bin"), folder.relativize(home.resolve("bin")));
    Path link = Files.createSymbolicLink(folder.resolve("mutate"), Path.of("tool bin", "mutate"));
    Path project = configured(folder.resolve("my project"));

    Ages.expectVerdicts(Command.program(project, link.toString(), "run"));

    assertThat(home.resolve("bin/mutate.cmd")).content().contains("lib\\mutate.jar", "\r\n");
    assertThat(home.resolve("THIRD-PARTY-NOTICES.txt")).content().contains("picocli");
    String complete =
        "source \"$0\"; COMP_WORDS=(mutate run --min); COMP_CWORD=2; COMP_LINE=${COMP_WORDS[*]};"
            + " _complete_mutate; echo $COMPREPLY";
    String script = home.resolve("completion/mutate.bash").toString();
    assertThat(Command.program(folder, "bash", "-c", complete, script).expect(0).out())
        .isEqualTo("--min-score\n");
  }

  @Test
  void theJarRunsAloneOnAProjectFolderThatNamesItsClasses() throws Exception {
    Files.copy(Path.of(System.getProperty("mutate.jar")), folder.resolve("mutate.jar"));
    Path project = configured(folder.resolve("shop"));

    Exit exit =
        Command.program(
            folder, Command.JAVA, "-XX:TieredStopAtLevel=1", "-jar", "mutate.jar", "run", "shop");

    Ages.expectVerdicts(new Exit(exit.code(), exit.out(), exit.err(), project.resolve(".mutate")));
  }

  private static Path configured(Path project) throws IOException {
    Sample sample = Ages.in(project).compile();
    sample.file(
        Configuration.FILE,
        "classes = 'classes'\ntests = 'tests'\njobs = 1\nclasspath = '%s'"
            .formatted(sample.classPath()));
    return project;
  }

  /** With the files' modes, as unzip does it. */
  private static Path unpack(Path target) throws IOException {
    Path zip = Path.of(System.getProperty("mutate.zip"));
    try (FileSystem files =
        FileSystems.newFileSystem(zip, Map.of("enablePosixFileAttributes", true))) {
      for (Path file : Sample.filesIn(files.getPath(""))) {
        Path copy = target.resolve(file.toString());
        Files.createDirectories(copy.getParent());
        Files.setPosixFilePermissions(Files.copy(file, copy), Files.getPosixFilePermissions(file));
      }
    }
    return target.resolve(zip.getFileName().toString().replace(".zip", ""));
  }
}
