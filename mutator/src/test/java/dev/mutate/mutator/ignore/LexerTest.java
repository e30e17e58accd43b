package dev.mutate.mutator.ignore;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** In these texts, {@code ~} is a line feed. */
class LexerTest {
  private static final boolean JAVA = true;
  private static final boolean KOTLIN = false;

  @Test
  void aTokenIsAWordALiteralOrOneOtherCharacter() {
    assertThat(tokens("ab_1+=c", JAVA)).isEqualTo("ab_1|+|=|c");
    assertThat(tokens("'\\''\"a\\\"b\"\"\\\\\"c", JAVA)).isEqualTo("'\\''|\"a\\\"b\"|\"\\\\\"|c");
    assertThat(tokens("\"${\" \"}\"", JAVA)).isEqualTo("\"${\"|\"}\"");
    assertThat(tokens("\"\"\"~a\\\"\"\"b\"\"\"\"c\"", JAVA))
        .isEqualTo("\"\"\"~a\\\"\"\"b\"\"\"|\"c\"");
    assertThat(tokens("a/* /* */b/**/c//d", JAVA)).isEqualTo("a|b|c");
  }

  @Test
  void kotlinHasTemplatesRawStringsAndNestedComments() {
    assertThat(tokens("\"${f { } + \"b\"~}\"a", KOTLIN)).isEqualTo("\"${f { } + \"b\"~}\"|a");
    assertThat(tokens("\"{\" \"}\" \"\\${\"a", KOTLIN)).isEqualTo("\"{\"|\"}\"|\"\\${\"|a");
    assertThat(tokens("\"\"\"a\\\"\"\"\"b", KOTLIN)).isEqualTo("\"\"\"a\\\"\"\"\"|b");
    assertThat(tokens("a/* /* */b*/c`d e`", KOTLIN)).isEqualTo("a|c|`d e`");
  }

  @Test
  void whatIsNeverClosedEndsWithItsLineOrTheFile() {
    assertThat(tokens("a\"b~c\"", JAVA)).isEqualTo("a|\"|b|c|\"");
    assertThat(tokens("\"\u0080\\\"~a", JAVA)).isEqualTo("\"\u0080\\\"|a");
    assertThat(tokens("a/* b", JAVA)).isEqualTo("a");
    assertThat(tokens("a\"\"\"~b", JAVA)).isEqualTo("a|\"\"\"~b");
  }

  /** The statement starts after {@code »}, and must end before {@code «}. */
  @Test
  void aJavaStatementEndsWithAllItsBranches() {
    assertThat(
            List.of(
                "{ »a();« b(); }",
                "{ »if (a) b(); else if (c) d(); else e();« else f(); }",
                "{ if (z) »a();« else b(); }",
                "{ »do a(); while (b);« while (c) d(); }",
                "{ »do do a(); while (b); while (c);« while (d) e(); }",
                "{ »while (a) do b(); while (c);« d(); }",
                "{ »try { } catch (E e) { } finally { }« a(); }",
                "{ »int a = 1, b;« c(); }",
                "{ »void f() throws A, B { }« int c; }",
                "{ »@a.b.C(1) @D int e;« int f; }",
                "{ »A,« B }",
                "{ A, »B { }« }",
                "f(»a = b < c,« d)",
                "f(»() -> { } + 1« )",
                "»a = b«"))
        .allSatisfy(text -> assertEnd(text, JAVA));
  }

  @Test
  void aKotlinStatementEndsWithALineThatIsComplete() {
    assertThat(
            List.of(
                "{ »a()«~b() }",
                "{ »i++«~b() }",
                "{ »i--«~b() }",
                "{ »val a: List<T>«~b() }",
                "{ »a ->~b()«~c() }",
                "{ »a -~b«~c() }",
                "{ »for (a in b)~c()«~d() }",
                "{ »fun f()~{ }«~d() }",
                "{ »a~?: b«~c() }",
                "{ »a to \"\"\"~\"\"\" to b«~c() }",
                "{ »a;« b }",
                "{ »a«~}"))
        .allSatisfy(text -> assertEnd(text, KOTLIN));
  }

  @Test
  void anAnnotationInTheSourceCoversItsDeclaration() {
    assertThat(spans("@Generated(\"x\")~class A {~}")).containsExactly("0-max @Generated: x");
    assertThat(spans("@a.Generated~class A {~}~class B {}")).containsExactly("1-3 @Generated");
    assertThat(spans("class B {}~@Generated(\" \") class A {~}")).containsExactly("2-3 @Generated");
    assertThat(spans("class A {~@DoNotMutate(n = 1, v = \"x\")~int a;~}"))
        .containsExactly("2-3 @DoNotMutate: x");
    assertThat(spans("class A { void f(@DoNotMutate int a) {} }")).isEmpty();
  }

  @Test
  void onlyAFileThatNamesAMarkIsWorthLexing() {
    assertThat(List.of("@Generated", "a.DoNotMutate", "// mutate-ignore", "generated, do not edit"))
        .allMatch(text -> new SourceFile("A", text).mayHaveMarks());
    assertThat(List.of("Generated", "do not edit", " ".repeat(4000) + "generated, do not edit"))
        .noneMatch(text -> new SourceFile("A", text).mayHaveMarks());
  }

  private static List<String> spans(String text) {
    return new SourceFile("A", text.replace('~', '\n'))
        .spans(Compiled.EVERY_RULE, JAVA).stream()
            .map(span -> span.first() + "-" + span.last() + " " + span.ignore().reason())
            .map(span -> span.replace(String.valueOf(Integer.MAX_VALUE), "max"))
            .toList();
  }

  private static void assertEnd(String text, boolean isJava) {
    String plain = text.replaceAll("[»«]", "");
    int first = lexer(plain.substring(0, text.indexOf('»')), isJava).tokens().size();
    Statements statements = new Statements(lexer(plain, isJava));

    assertThat(IntStream.rangeClosed(first, statements.end(first)).mapToObj(statements::text))
        .as(text)
        .isEqualTo(
            lexer(text.replaceAll(".*»|«.*", ""), isJava).tokens().stream()
                .map(Lexer.Token::text)
                .toList());
  }

  private static Lexer lexer(String text, boolean isJava) {
    return new Lexer(text.replace('~', '\n'), isJava);
  }

  private static String tokens(String text, boolean isJava) {
    return lexer(text, isJava).tokens().stream()
        .map(token -> token.text().replace('\n', '~'))
        .collect(Collectors.joining("|"));
  }
}
