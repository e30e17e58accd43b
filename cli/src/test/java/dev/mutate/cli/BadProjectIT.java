package dev.mutate.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Classes and tests that cannot be judged. */
class BadProjectIT {
  @TempDir Path folder;

  @Test
  void noTests() throws Exception {
    new Sample(folder, Libraries.JUNIT_5_14)
        .main(Ages.SOURCE)
        .compile()
        .run()
        .expectRefusal(3, "No tests found");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class AgesTest extends Base { @org.junit.jupiter.api.Test void runs() {} }",
        "class AgesTest { @org.junit.jupiter.api.Test void runs() { new Base(); } }"
      })
  void aClassMissingFromTheClassPath(String test) throws Exception {
    Sample sample =
        Ages.in(folder).test("package shop; class Base {}").test("package shop; " + test).compile();
    Files.delete(folder.resolve("tests/shop/Base.class"));

    sample.run().expectRefusal(2, "shop.Base", "--classpath");
  }

  @Test
  void classFilesNewerThanTheJvm() throws Exception {
    Sample sample = Ages.in(folder).compile();
    Path file = folder.resolve("classes/shop/Ages.class");
    int release = Runtime.version().feature() + 1;
    Files.write(
        file,
        ByteBuffer.wrap(Files.readAllBytes(file)).putShort(6, (short) (44 + release)).array());

    sample.run().expectRefusal(2, "shop/Ages.class", "compiled for Java " + release, "--java");
  }

  @Test
  void aDamagedClassFile() throws Exception {
    Ages.in(folder)
        .compile()
        .file("classes/shop/Ages.class", "")
        .run()
        .expectRefusal(2, "shop/Ages.class", "damaged");
  }

  @Test
  void aClassPastTheSizeLimit() throws Exception {
    Sample sample = Ages.in(folder).compile().file("classes/Huge.class", " ".repeat(17 << 20));

    sample.run().expectRefusal(2, "Huge.class", "limit of 16 MB");
  }

  @Test
  void classesPastTheSizeLimit() throws Exception {
    Sample sample = Ages.in(folder).compile();
    byte[] content = new byte[1 << 20];
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(folder.resolve("huge.jar")))) {
      for (int i = 0; i <= 256; i++) {
        zip.putNextEntry(new ZipEntry("Large" + i + ".class"));
        zip.write(content);
      }
    }

    sample.runOn("huge.jar", "tests").expectRefusal(2, "huge.jar", "limit of 256 MB");
  }

  @Test
  void aTestsJarThatUnpacksPastTheSizeLimit() throws Exception {
    Sample sample = Ages.in(folder).compile().file("tests/a.txt", "a").file("tests/b.txt", "b");
    Path jar = sample.jar("tests");
    byte[] bytes = Files.readAllBytes(jar);
    for (String entry : List.of("a.txt", "b.txt")) {
      // The jar's index states an entry's size 22 bytes before its name.
      int size = new String(bytes, ISO_8859_1).lastIndexOf(entry) - 22;
      ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(size, 3 << 30);
    }
    Files.write(jar, bytes);

    sample.runOn("classes", "tests.jar").expectRefusal(2, "tests.jar", "limit of 4 GB");
  }

  @Test
  void failingTestsStopTheRunUnlessTheyAreSkipped() throws Exception {
    Sample sample =
        Ages.in(folder)
            .test(
                """
        package shop;
        import org.junit.jupiter.api.*;
        class BrokenTest {
          @Test void isWrong() { Assertions.assertEquals(11, Ages.fare(18)); }
        }
        """)
            .compile();

    sample
        .run()
        .expectRefusal(3, "BrokenTest", "isWrong", "expected: <11>", "--skip-failing-tests");

    Exit skipped = sample.run("--skip-failing-tests");
    Ages.expectVerdicts(skipped);
    assertThat(skipped.out()).contains("left out", "isWrong");
    assertThat(skipped.results().at("/leftOutTests/0/name").asText()).contains("isWrong");
  }
}
