package dev.mutate.mutator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** The probes that every method gets, with or without mutants. */
class ProbesTest {
  private static final String SOURCE =
      """
      abstract class Subject {
        static int start = "a".length();
        abstract void withoutCode();
        static int run(int a) { return called(start); }
        static int called(int a) { return a; }
        static void never() {}
      }
      """;

  private final Program program = Program.compile(SOURCE);

  @Test
  void methodsWithCodeAreNumberedAfterTheMutants() {
    WovenClass woven = program.mutator().weave(program.classFiles().get("Subject"), 10);

    assertThat(woven.mutants()).map(MutantProbe::number).containsExactly(10, 11);
    assertThat(woven.methods())
        .containsExactly(
            new MethodProbe(12, "<init>", "()V"),
            new MethodProbe(13, "run", "(I)I"),
            new MethodProbe(14, "called", "(I)I"),
            new MethodProbe(15, "never", "()V"),
            new MethodProbe(16, "<clinit>", "()V"));
    assertThat(woven.probeCount()).isEqualTo(7);
  }

  @Test
  void aTestClassReportsItsMethodsAndTheSpanOfItsInitializer() {
    WovenClass woven = program.mutator().weaveProbes(program.classFiles().get("Subject"), 0);
    Class<?> type = program.load("Subject", woven.classFile());
    Agent.reset();
    Agent.takeInitializers();

    assertThat(woven.found()).isEmpty();
    assertThat(Program.run(type, 0)).isEqualTo("1");
    assertThat(Agent.takeHits()).containsExactly(3, 1, 5, 1);
    assertThat(Agent.takeInitializers()).containsSubsequence(4, -1).isSubsetOf(List.of(4, -1));
  }
}
