package dev.mutate.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JarsIT {
  private static final String OLDER = Ages.SOURCE.replace("age >= 18 ? 10 : 5", "7");

  @TempDir Path folder;

  @Test
  void aTestInAJarOpensItsResourceAsAFileAndJoinsASealedPackage() throws Exception {
    Sample sample =
        Ages.in(folder)
            .file("tests/shop/full fare.txt", "10")
            .test(
                """
        package shop;
        import java.nio.file.*;
        class AgesTest {
          @org.junit.jupiter.api.Test void adultsPayInFull() throws Exception {
            Path fare = Path.of(getClass().getResource("full fare.txt").toURI());
            assert Files.readString(fare).equals("" + Ages.fare(30));
          }
        }
        """)
            .compile();
    sample.jar("classes", "Sealed: true");
    sample.jar("tests");

    Ages.expectVerdicts(sample.runOn("classes.jar", "tests.jar"));
  }

  @Test
  void mutatesTheVersionOfAModularMultiReleaseJarThatTheJvmLoads() throws Exception {
    Sample sample = Ages.in(folder).compile();
    Sample older = new Sample(folder.resolve("older")).main(OLDER);
    older.file("src/main/java/module-info.java", "module shop {}").compile();
    Path versions = folder.resolve("older/classes/META-INF/versions");
    new Sample(versions.resolve("11")).copy(folder.resolve("classes"));
    new Sample(versions.resolve("99/shop")).copy(folder.resolve("older/classes/shop"));
    older.jar("classes", "Multi-Release: true");

    Ages.expectVerdicts(sample.runOn("older/classes.jar", "tests"));
  }

  @Test
  void mutatesASignedJar() throws Exception {
    Sample sample = Ages.in(folder).compile();
    sample.jar("classes");
    String store = " -keystore keys -storepass sample ";
    jdkTool("keytool", "-genkeypair -keyalg EC -alias shop -dname CN=shop" + store);
    jdkTool("jarsigner", store + "classes.jar shop");

    Ages.expectVerdicts(sample.runOn("classes.jar", "tests"));
  }

  private void jdkTool(String name, String arguments) throws Exception {
    Stream<String> line =
        Stream.concat(Stream.of(Command.jdkTool(name)), Stream.of(arguments.strip().split(" ")));
    Command.program(folder, line.toArray(String[]::new)).expect(0);
  }

  @Test
  void aClassPathMayHoldThousandsOfEntriesAndAnOlderCopyOfTheSubject() throws Exception {
    Path older = new Sample(folder.resolve("older")).main(OLDER).compile().jar("classes");
    Path lib = Files.createDirectory(folder.resolve("lib"));
    for (int i = 0; i < 3000; i++) {
      Files.copy(older, lib.resolve("one-of-thousands-of-libraries-" + i + ".jar"));
    }

    Ages.expectVerdicts(Ages.in(folder).compile().run("--classpath", "lib/*"));
  }

  @Test
  void pathsMayHoldSpacesAndOtherScripts() throws Exception {
    boolean isUnicode = "UTF-8".equals(System.getProperty("sun.jnu.encoding"));
    Path home = folder.resolve(isUnicode ? "my shop #1 магазин 店 100%" : "my shop #1 100%");
    Sample sample = Ages.in(home).compile();

    Ages.expectVerdicts(sample.run("--out", "the results"));
  }
}
