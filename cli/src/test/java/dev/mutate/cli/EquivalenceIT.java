package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EquivalenceIT {
  private static final String SOURCE =
      """
      package shop;
      public class Sizes {
        public static int larger(int a, int b) { return a > b ? a : b; }
        public static String twice(String s) { return new StringBuilder(s.length() * 2).append(s).append(s).toString(); }
        public static int sign() { return of(5); }
        private static int of(int n) { return n > 0 ? 1 : -1; }
      }
      """;

  private static final String TEST =
      """
      package shop;
      import static org.junit.jupiter.api.Assertions.assertEquals;
      class SizesTest {
        @org.junit.jupiter.api.Test void all() throws Exception {
          assertEquals(2, Sizes.larger(2, 2));
          assertEquals("aa", Sizes.twice("a"));
          var of = Sizes.class.getDeclaredMethod("of", int.class);
          of.setAccessible(true);
          assertEquals(-1, of.invoke(null, 0));
        }
      }
      """;

  @Test
  void flagsAreListedSetAsideAndOverruledByAKill(@TempDir Path folder) throws Exception {
    Sample sample = new Sample(folder, Libraries.JUNIT_5_14).main(SOURCE).test(TEST).compile("-g");

    Exit listed =
        Command.run(folder, "list", "--classes", "classes", "--operators=boundary,math").expect(0);
    assertThat(listed.out())
        .contains("proven by equal-at-boundary: the tests differ only when `a` equals `b`")
        .contains("3 mutants; flagged as equivalent: 1 proven, 2 likely");

    Exit run = sample.run("--operators=boundary,math", "--min-score=100").expect(0);
    assertThat(run.verdicts())
        .containsExactly(
            "larger boundary equivalent", "twice math equivalent", "of boundary killed");
    assertThat(run.mutants().get(2).at("/equivalence/rule").asText()).isEqualTo("value-range");
    assertThat(run.out())
        .contains(
            "Flagged as equivalent but killed (1)",
            "1 false flag",
            "2 equivalent (1 proven, 1 likely)")
        .contains("Score: 100.00%", "strict score: 33.33%");

    Exit strict =
        sample
            .run("--operators=boundary,math", "--min-score=100", "--equivalence=proven")
            .expect(1);
    assertThat(strict.verdicts()).contains("larger boundary equivalent", "twice math survived");
    assertThat(Command.run(folder, "show", strict.mutants().get(1).path("id").asText()).out())
        .contains("likely by capacity");
  }
}
