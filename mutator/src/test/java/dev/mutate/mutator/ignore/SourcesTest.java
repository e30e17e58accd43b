package dev.mutate.mutator.ignore;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Ignoring;
import dev.mutate.model.Operator;
import dev.mutate.mutator.ignore.Compiled.Found;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourcesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "// mutate-ignore: no test",
        "//MUTATE-IGNORE:no test",
        "//\tMutate - Ignore \u00a0:  no   test  ",
        "/// mutate:ignore: no test",
        "/*mutate ignore: no test*/",
        "/** mutate-ignore Next Line ( MATH ,negate ) : no test **/",
        "// mutate-ignore(pit): no test"
      })
  void caseAndSpacingDoNotMatter(String comment) throws IOException {
    assertThat(spans("A.java", comment + "\na();\nb();")).containsExactly("2-2 no test");
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, true",
    "UTF-8, false",
    "UTF-16LE, true",
    "UTF-16BE, true",
    "UTF-16LE, false",
    "ISO-8859-1, false"
  })
  void encodingsAndLineEndsDoNotMatter(Charset encoding, boolean hasMark) throws IOException {
    for (String end : List.of("\r\n", "\r", "\n")) {
      String text = "// mutate-ignore: déjà vu\na();\n\nb(); // mutate-ignore: two\n";
      write("A.java", ((hasMark ? "\uFEFF" : "") + text.replace("\n", end)).getBytes(encoding));

      assertThat(read("A.java", folder)).containsExactly("2-2 déjà vu", "4-4 two");
    }
  }

  @Test
  void aCharacterThatEndsInABackslashsByteDoesNotEscapeAQuote() throws IOException {
    write(
        "A.java",
        "a(\"表\"); // mutate-ignore: one\nb(\"表\"); // mutate-ignore: two".getBytes("Shift_JIS"));

    assertThat(read("A.java", folder)).containsExactly("1-1 one", "2-2 two");
  }

  @Test
  void aBlockCommentMaySpanLines() throws IOException {
    assertThat(spans("A.java", "/*\n * mutate-ignore: a long\n * reason\n */\na();"))
        .containsExactly("5-5 a long reason");
  }

  @Test
  void onlyTheNamedOperatorsAreCovered() throws IOException {
    write("A.java", "a(); // mutate-ignore(math negate): why".getBytes(UTF_8));
    Span span = new Sources(Compiled.EVERY_RULE, List.of(folder)).spans("A.java").get(0);

    assertThat(span.operators()).containsExactlyInAnyOrder(Operator.MATH, Operator.NEGATE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a(); // mutate-ignore                   | has no reason
          a(); /* mutate-ignore(math):  */        | has no reason
          // mutate-ignore-start                  | has no reason
          a(); // mutate-ignore(maths): why       | named 'maths'. Choose from: pit,
          a(); // mutate-ignore(): why            | name no operator
          a(); // mutate-ignore because           | Cannot read
          a(); // mutate-ignore-strat: why        | Cannot read
          a(); // mutate-ignore(math: why         | Cannot read
          // mutate-ignore-start: why             | never closed
          // mutate-ignore-end                    | closes nothing
          // mutate-ignore: why                   | No code follows
          """)
  void aFaultNamesItsFileAndLine(String line, String problem) throws IOException {
    assertThatThrownBy(() -> spans("A.java", "class A {\n" + line + "\n}"))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(folder.resolve("A.java") + ":2: ")
        .hasMessageContaining(problem);
    Ignoring off = Ignoring.allBut(List.of("comment"), List.of());
    assertThat(new Sources(off, List.of(folder)).spans("A.java")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          A.java | enum A { ~ONE(1) {~},~TWO }                          | 2-3
          A.java | f(a, ~b < c ? 1~: 2,~d);                             | 2-3
          A.java | { ~int[] a = {1,~2}, b = {3};~c(); }                 | 2-3
          A.java | { ~new A() {~}.run();~c(); }                         | 2-3
          A.java | { ~if (a) {~}~while (b) {} }                         | 2-3
          A.java | { ~@A(1)~class B<C, D> implements E, F {~}~int g; }  | 2-4
          A.kt   | { ~val a = b +~c~val d = 1 }                         | 2-3
          A.kt   | { ~a.map { it }~.first()~i++ }                       | 2-3
          A.kt   | { ~if (a)~i++~else~i--~c() }                         | 2-5
          A.kt   | { ~@A~fun b(c: Int): Int =~c + 1~fun d() {} }        | 2-4
          A.kt   | { ~fun `it's`() {~}~fun d() = '}' }                  | 2-3
          """)
  void aCommentOnItsOwnLineCoversWhatStartsNext(String file, String code, String lines)
      throws IOException {
    String text = code.replaceFirst("~", "~/* mutate-ignore: why */").replace('~', '\n');

    assertThat(spans(file, text)).containsExactly(lines + " why");
  }

  @Test
  void kotlinsStringsAndNestedCommentsHideMarkers() throws IOException {
    String text =
        """
        val a = "${f("// mutate-ignore")} \\${"
        val b = \"""// mutate-ignore \\\"""
        /* /* inner */ // mutate-ignore
        */
        val c = 1 // mutate-ignore: why
        """;

    assertThat(spans("A.kt", text)).containsExactly("5-5 why");
  }

  @Test
  void onlyAHeaderMarksAFileAsGenerated() throws IOException {
    String header = "// Generated by a tool.\n// DO NOT EDIT!\n";

    assertThat(spans("A.java", header + "package a; class A {}"))
        .singleElement()
        .asString()
        .startsWith("0-");
    assertThat(spans("A.java", "package a;\n" + header + "class A {}")).isEmpty();
    assertThat(spans("A.java", "// Do not modify this licence.\npackage a;")).isEmpty();
  }

  @Test
  void theFirstRootWinsBeItAJarOrAFolder() throws IOException {
    Path jar = folder.resolve("sources.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      zip.putNextEntry(new ZipEntry("a/A.java"));
      zip.write("a(); // mutate-ignore: in the jar".getBytes(UTF_8));
      zip.putNextEntry(new ZipEntry("a/B.java"));
      zip.putNextEntry(new ZipEntry("a/C.java"));
      zip.write("// mutate-ignore".getBytes(UTF_8));
    }
    write("a/B.java", "b(); // mutate-ignore: in the folder".getBytes(UTF_8));

    assertThat(read("a/A.java", folder, jar)).containsExactly("1-1 in the jar");
    assertThat(read("a/B.java", folder, jar)).containsExactly("1-1 in the folder");
    assertThat(read("a/B.java", jar, folder)).isEmpty();
    assertThatThrownBy(() -> read("a/C.java", jar)).hasMessageContaining("sources.jar!/a/C.java:1");
  }

  @Test
  void aFileAboveItsPackagesFolderIsFoundByItsDeclaration() throws IOException {
    write("shop/A.kt", "package com.acme.shop\nval a = 1 // mutate-ignore: why".getBytes(UTF_8));

    assertThat(read("com/acme/shop/A.kt", folder)).containsExactly("2-2 why");
    assertThat(read("org/other/shop/A.kt", folder)).isEmpty();
  }

  @Test
  void withoutLineNumbersACommentIsRefusedButAGeneratedClassIsKnown() throws IOException {
    String body = "class A { int next(int a) { return a + 1; } }";
    Path file = write("A.java", (body + " // mutate-ignore: why").getBytes(UTF_8));
    Compiled compiled = Compiled.of(List.of(file), folder.resolve("classes"), "-g:none");

    assertThatThrownBy(() -> compiled.mutants(Compiled.EVERY_RULE, folder))
        .hasMessageContainingAll("A has no line numbers", "-g");
    Files.writeString(file, "@Generated(\"a tool\") " + body);
    assertThat(compiled.mutants(Compiled.EVERY_RULE, folder))
        .map(Found::rule)
        .containsOnly("generated");
  }

  @Test
  void aFileWithoutMarkersIsNotLexed() {
    assertThat(new SourceFile("A", "/** Mutates a generated value. */ class A {}").mayHaveMarks())
        .isFalse();
  }

  private Path write(String file, byte[] content) throws IOException {
    Files.createDirectories(folder.resolve(file).getParent());
    return Files.write(folder.resolve(file), content);
  }

  private List<String> spans(String file, String text) throws IOException {
    write(file, text.getBytes(UTF_8));
    return read(file, folder);
  }

  private static List<String> read(String file, Path... roots) {
    return new Sources(Compiled.EVERY_RULE, List.of(roots))
        .spans(file).stream()
            .map(span -> span.first() + "-" + span.last() + " " + span.ignore().reason())
            .toList();
  }
}
