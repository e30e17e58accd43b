package dev.mutate.mutator.digest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class DigesterTest {
  @Test
  void aMethodUsesTheProjectsClassesThatItsCodeNames() {
    Project project =
        new Project(
            """
            class A { static int x; static void f() {} }
            class B extends RuntimeException {}
            interface C { void run(); }
            class Library { static void f() {} }
            abstract class Subject {
              int field() { return A.x; }
              void call() { A.f(); Library.f(); }
              boolean test(Object o) { return o instanceof A[][]; }
              Object literal() { return B.class; }
              Object name() { return "p.A"; }
              C reference() { return A::f; }
              void handler() { try { Library.f(); } catch (B b) { } finally { Library.f(); } }
              long none(A a) { return 123456789L; }
              abstract void withoutCode();
            }""");

    assertThat(project.digest("Subject").methods())
        .map(method -> method.name() + new TreeSet<>(method.uses()))
        .containsExactly(
            "<init>[]",
            "field[p/A]",
            "call[p/A]",
            "test[p/A]",
            "literal[p/B]",
            "name[p/A]",
            "reference[p/A, p/C]",
            "handler[p/B]",
            "none[]");
  }

  @Test
  void aClassNeedsTheProjectsSupertypesAndAnnotations() {
    Project project =
        new Project(
            """
            @Retention(RetentionPolicy.RUNTIME) @interface OnClass {}
            @Retention(RetentionPolicy.RUNTIME) @interface OnField {}
            @Retention(RetentionPolicy.RUNTIME) @interface OnMethod {}
            @interface Unseen {}
            interface Face {}
            class Base implements Face, Cloneable {}
            @OnClass @Unseen class Subject extends Base {
              @OnField int x;
              @OnMethod @Deprecated void f() {}
            }""");

    assertThat(project.digest("Subject").needs())
        .containsOnly("p/Subject", "p/Base", "p/Face", "p/OnClass", "p/OnField", "p/OnMethod");
  }

  @Test
  void aMethodKnowsItsLinesIfTheClassFileDoes() {
    String source = "class Subject {\nstatic int x;\nstatic {\nx = 1;\nx = 2;\n}\n}";
    ClassDigest type = new Project(source).digest("Subject");

    assertThat(type.file()).isEqualTo("p/Source.java");
    assertThat(type.methods())
        .map(each -> each.isInitializer() + " " + each.firstLine() + "-" + each.lastLine())
        .containsExactly("false 1-1", "true 4-6");
    assertThat(new Project(source, "-g:none").digest("Subject").methods())
        .allMatch(each -> each.firstLine() == 0 && each.lastLine() == 0);
  }

  @Test
  void theClockRandomnessThreadsAndFilesAreUnsteady() {
    Project project =
        new Project(
            """
            class Subject {
              long clock() { return System.nanoTime(); }
              double random() { return Math.random(); }
              int generator(SplittableRandom random) { return random.nextInt(); }
              void thread() { Thread.yield(); }
              boolean file(java.io.File file) { return file.exists(); }
              void timeout() { assertTimeoutPreemptively(); }
              int steady(String text) { return text.length(); }
              void assertTimeoutPreemptively() {}
            }""");

    assertThat(project.digest("Subject").methods())
        .filteredOn(MethodDigest::isUnsteady)
        .map(MethodDigest::name)
        .containsExactly("clock", "random", "generator", "thread", "file", "timeout");
  }

  @Test
  void aLambdaIsNamedByItsPlaceInItsMethod() {
    Project project =
        new Project(
            """
            class Subject {
              Runnable shared = () -> {};
              Subject() { Runnable own = () -> {}; }
              Subject(long a) {}
              void f(int[][] a, String b) {
                Supplier<Runnable> outer = () -> () -> {};
                Runnable reference = this::toString;
                Runnable second = () -> {};
              }
            }""");

    assertThat(project.digest("Subject").methods())
        .map(method -> method.key().replace("p/Subject#", ""))
        .containsExactlyInAnyOrder(
            "<init>(V)",
            "<init>(J,V)",
            "<init>->1",
            "<init>(V)->1",
            "f([[I,java/lang/String,V)",
            "f([[I,java/lang/String,V)->1",
            "f([[I,java/lang/String,V)->1->1",
            "f([[I,java/lang/String,V)->2");
  }

  @Test
  void aNumberedClassIsNamedByItsPlaceInItsMethod() {
    Project project =
        new Project(
            """
            class Subject {
              void f() { new Object() {}; class Local {} }
              void g(Thread.State state) {
                new Object() {};
                new Object() { class Member {} };
                class Local {}
                switch (state) { case NEW: }
              }
            }""");

    assertThat(project.digest("Subject$1").key()).isEqualTo("p/Subject.f()V$#1");
    assertThat(project.digest("Subject$3").key())
        .isEqualTo("p/Subject.g(Ljava/lang/Thread$State;)V$#2");
    assertThat(project.names().stable("p/Subject$3$Member")).endsWith(")V$#2$Member");
    assertThat(project.names().stable("p/Subject$2Local")).endsWith("State;)V$Local#1");
    assertThat(project.names().stable("p/Subject$4")).isEqualTo("p/Subject$4");
  }

  @Test
  void anAccessorIsNamedByTheMemberThatItGivesAway() {
    Project project =
        new Project(
            """
            class Subject {
              private static int x, y;
              private static void a() {}
              private static void b() {}
              static class User { void use() { a(); b(); x = y; y = x; } }
            }""",
            "-g --release 8");

    assertThat(project.digest("Subject").methods())
        .filteredOn(method -> method.name().startsWith("access$"))
        .map(MethodDigest::key)
        .hasSize(6)
        .doesNotHaveDuplicates();
  }
}
