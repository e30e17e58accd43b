package dev.mutate.mutator.digest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Which hashes of the class {@code Subject} an edit changes: its {@code shape}, its {@code
 * members}, the declarations of a name, as {@code @f}, or a method's code, as {@code f()}.
 */
class EditsTest {
  private static final String RUNTIME = "@Retention(RetentionPolicy.RUNTIME) @interface ";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a + 1               | a + 2                        | f()
          int a) { return a   | int b) { \\n\\n return b     | ''
          RuntimeException    | Error                        | g()
          int x;              | volatile int x;              | g() members
          int y;              | long y;                      | members
          int y;              | /** @deprecated */ int y;    | ''
          int x;              | /** @deprecated */ int x;    | ''
          LIMIT = 1           | LIMIT = 2                    | members
          int f(              | /** @deprecated */ int f(    | ''
          int f(              | synchronized int f(          | @f f() members
          int f(              | @Mark int f(                 | @f members
          int y;              | int y; class Inner {}        | members
          int y;              | int y; void h() {}           | @h h() members
          int y;              | int y; static { int z; }     | <clinit>() @<clinit> members shape
          return a + 1        | Map.Entry<?, ?> e; return a + 1 | ''
          return a + 1        | return (Map.Entry<?, ?>) null == null ? a : 1 | f()
          class Subject       | final class Subject          | shape
          class Subject       | @Mark class Subject          | shape
          class Subject       | /** @deprecated */ class Subject | ''
          class Subject       | class Subject implements Cloneable | shape
          """)
  void anEditOfTheClassChangesOnlyWhatItCanAffect(String from, String to, String changed) {
    String source =
        RUNTIME
            + "Mark {} class Subject { static final int LIMIT = 1; int y; int x;"
            + " int f(int a) { return a + 1; }"
            + " int g() { try { return x; } catch (RuntimeException e) { return 0; } } }";

    assertThat(changes(source, from, to.replace("\\n", "\n"), "-g")).isEqualTo(changed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Base    | int open() { return 2; }     | @open members open() shape
          Base    | int fromLibrary() { return 2; } | @fromLibrary fromLibrary() members shape
          Base    | public int face() { return 2; } | @face face() members shape
          Base    | int shown;                   | members shape
          Base    | int concealed;               | members
          Base    | int hidden() { return 2; }   | @hidden hidden() members
          Base    | int open(int a) { return 2; } | @open members open()
          Base    | Subject(int a) {} Subject() {} | <init>() @<init> members
          Lost    | void other() {}              | @other members other() shape
          Lost    | private void other() {}      | @other members other()
          Future  | void other() {}              | @other members other() shape
          """)
  void aNewMemberChangesTheShapeIfItMayOverrideOrHide(String parent, String added, String changed) {
    String source =
        """
        class Library { int fromLibrary() { return 1; } }
        class Lost {}
        class Future {}
        interface Face { default int face() { return 1; } }
        class Base extends Library implements Face {
          int shown;
          private int concealed;
          Base() {}
          Base(int a) {}
          int open() { return 1; }
          private int hidden() { return 1; }
        }
        class Subject extends %s { /**/ }"""
            .formatted(parent);

    assertThat(changes(source, "/**/", added, "-g")).isEqualTo(changed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          class Base | abstract class Base      | shape
          int open() | @Mark int open()         | @open members
          return 1   | return 2                 | ''
          int x;     | volatile int x;          | members read()
          int y;     | volatile int y;          | ''
          /**/       | public String toString() { return null; } | ''
          """)
  void anEditOfASupertypeCountsIfItIsTheProjects(String from, String to, String changed) {
    String source =
        RUNTIME
            + "Mark {} class Library { int y; /**/ }"
            + " class Base extends Library { int x; int open() { return 1; } }"
            + " class Subject extends Base { int read() { return x + y; } }";

    assertThat(changes(source, from, to, "-g")).isEqualTo(changed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @Test void added() {}       | @added added()
          void added() {}             | @added added()
          class Inner {}              | ''
          @BeforeEach void added() {} | @added added() members
          @BeforeTest void added() {} | @added added() members
          private Subject() {}        | <init>() @<init> members
          """)
  void aNewTestOrHelperLeavesTheMembersOfATestClassAlone(String added, String changed) {
    String source =
        String.join(RUNTIME, "", "Test {}", "BeforeEach {}", "BeforeTest {}")
            + " class Subject { @Test void first() {} /**/ }";

    assertThat(changes(source, "/**/", added, "-g")).isEqualTo(changed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @interface Subject { int value() default 1; }       | 1 | 2 | @value members shape
          class Subject { int f() { return 1; } }             | return 1 | assert false; return 1 | <clinit>() @<clinit> f() members shape
          class Subject { static { int a; } int f() { return 1; } } | return 1 | assert false; return 1 | <clinit>() f()
          class Outer { class Subject {} }                    | class Subject | private class Subject | <init>() @<init> members shape
          class Outer { class Subject { Map.Entry<?, ?> e; } } | e; | e; private class Other {} | members
          """)
  void whatTheClassFileKeepsElsewhereCountsToo(
      String source, String from, String to, String changed) {
    assertThat(changes(source, from, to, "-g")).isEqualTo(changed);
  }

  /** For Java 8, javac also numbers the methods that give inner classes access. */
  @ParameterizedTest
  @CsvSource({"-g", "-g --release 8"})
  void renumberingChangesNoCode(String options) {
    String source =
        """
        class Subject {
          static class Other { private static int x, y; private static void a() {} private static void b() {} }
          /**/
          int kept() {
            Runnable lambda = () -> { Other.x++; Other.a(); };
            class Local { Local[] all; }
            return new Object() {}.hashCode() + new Local().all.length + Other.x;
          }
        }""";
    String added =
        "void added() { class Local {} new Object() {};"
            + " Runnable r = () -> { Other.y++; Other.b(); Other.y = Other.y; }; }";

    assertThat(changes(source, "/**/", added, options))
        .isEqualTo("@added added() added->1() members");
  }

  private static String changes(String source, String from, String to, String options) {
    assertThat(source).contains(from);
    String name = source.contains("Outer") ? "Outer$Subject" : "Subject";
    Map<String, Long> before = hashes(new Project(source, options).digest(name));
    Map<String, Long> after = hashes(new Project(source.replace(from, to), options).digest(name));
    TreeSet<String> parts = new TreeSet<>(before.keySet());
    parts.addAll(after.keySet());
    return parts.stream()
        .filter(part -> !Objects.equals(before.get(part), after.get(part)))
        .collect(Collectors.joining(" "));
  }

  private static Map<String, Long> hashes(ClassDigest type) {
    Map<String, Long> hashes = new TreeMap<>();
    hashes.put("shape", type.shape());
    hashes.put("members", type.members());
    type.declared().forEach((name, hash) -> hashes.put("@" + name, hash));
    for (MethodDigest method : type.methods()) {
      hashes.merge(method.key().replaceAll("^.*?#|\\(.*\\)", "") + "()", method.hash(), Long::sum);
    }
    return hashes;
  }
}
