package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the notices against what the finished jar has, not against what the build meant to add. */
class NoticesIT {
  private static final Path JAR = Path.of(System.getProperty("mutate.jar"));
  private static final Path CHECKOUT = Path.of(System.getProperty("mutate.checkout"));
  private static String notices;

  @BeforeAll
  static void read() throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(JAR)) {
      notices = Files.readString(jar.getPath("META-INF/THIRD-PARTY-NOTICES.txt"));
    }
  }

  @Test
  void allCodeThatIsNotOursHasANotice() throws IOException {
    List<String> claimed = values("Code");

    Set<String> foreign = foldersWithCode(JAR);
    foreign.removeIf(NoticesIT::isOurs);

    assertThat(foreign)
        .contains("dev/mutate/agent/asm/", "net/jqwik/api/", "org/opentest4j/", "elements/")
        .allMatch(folder -> claimed.stream().anyMatch(folder::startsWith), "in libraries.toml");
  }

  @Test
  void everyNoticeHasItsVersionAndTexts() {
    assertThat(values("Version")).allMatch(version -> version.matches("(.+ )?\\d+\\.\\d\\S*"));
    assertThat(values("Texts"))
        .allSatisfy(number -> assertThat(notices).contains("== Text " + number + " =="));
    assertThat(notices)
        .contains("junit-platform-launcher 1.8.2", "Apache Commons Codec\nCopyright", "Prism");
  }

  @Test
  void thePublicLibraryHasItsSourcesAndJavadoc() {
    assertThat(CHECKOUT.resolve("metamorphic/target"))
        .isDirectoryContaining("glob:**-sources.jar")
        .isDirectoryContaining("glob:**-javadoc.jar");
  }

  private static List<String> values(String field) {
    return Pattern.compile("(?m)^  " + field + ": +(.*)")
        .matcher(notices.substring(0, notices.indexOf("== Text 1 ==")))
        .results()
        .flatMap(line -> Stream.of(line.group(1).split(", ")))
        .toList();
  }

  private static Set<String> foldersWithCode(Path jar) throws IOException {
    Set<String> folders = new TreeSet<>();
    try (FileSystem files = FileSystems.newFileSystem(jar)) {
      for (Path file : Sample.filesIn(files.getPath(""))) {
        String name = file.toString().replaceFirst("^META-INF/versions/\\d+/", "");
        if (name.endsWith(".jar")) {
          folders.addAll(foldersWithCode(file));
        } else if (name.matches(".*\\.(class|js|css|so|dll|dylib|jnilib)")
            && !name.equals("module-info.class")) {
          folders.add(name.substring(0, name.lastIndexOf('/') + 1));
        }
      }
    }
    return folders;
  }

  /** By its sources, since a library may have been moved into our packages. */
  private static boolean isOurs(String folder) {
    String source =
        "src/main/java/" + folder.replaceFirst("(worker|search)/protocol/", "protocol/");
    return folder.startsWith("dev/mutate/")
        && Stream.of(CHECKOUT.toFile().listFiles())
            .anyMatch(module -> new File(module, source).isDirectory());
  }
}
