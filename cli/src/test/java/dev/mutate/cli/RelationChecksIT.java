package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RelationChecksIT {
  @TempDir Path folder;

  @Test
  void givesEachRelationAStatusAndGoesOnAfterOneThatHangs() throws Exception {
    Sample sample =
        Bills.in(folder)
            .plugin(
                """
                public class Odd implements Relations {
                  static int calls;
                  static Draft<Integer, Integer> twice(String name) {
                    return Relation.named(name).given(Arbitraries.integers().between(0, 99)).on(Bill::twice);
                  }
                  public List<Relation> relations() {
                    return List.of(
                        twice("hangs").satisfies(out -> { while (true) Thread.onSpinWait(); }),
                        twice("never bites").assuming(price -> price < 0).satisfies(out -> false),
                        twice("comes and goes").satisfies(out -> ++calls % 5 != 0),
                        twice("small").satisfies(out -> out < 100));
                  }
                }
                """)
            .services("Relations", "\uFEFF# Ours\r\n\r\n shop.Laws \r\nshop.Odd")
            .compile();

    Exit exit = sample.withPlugin("relations", "check", "--timeout", "300ms").expect(2);

    assertThat(exit.out().lines().filter(line -> line.matches("[a-z].*")))
        .containsExactly(
            "holds     shop.Laws#swapping negates",
            "holds     shop.Laws#dearer",
            "holds     shop.Laws#two more",
            "broken    shop.Odd#hangs",
            "vacuous   shop.Odd#never bites",
            "flaky     shop.Odd#comes and goes",
            "violated  shop.Odd#small");
    assertThat(exit.err()).contains("'shop.Odd#hangs' cannot be checked");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          check | throw new IllegalStateException("no licence"); | does not load: java.lang.IllegalStateException: no licence
          run   | while (true) Thread.onSpinWait();              | hangs
          run   | throw new NoSuchMethodError("dev.mutate.metamorphic.Relation.called()"); | was built for another version
          """)
  void namesAFaultyPlugin(String command, String body, String problem) throws Exception {
    Sample sample =
        Bills.in(folder)
            .plugin(
                "public class Faulty implements Relations { public List<Relation> relations() { "
                    + body
                    + " } }")
            .services("Relations", "shop.Laws\nshop.Faulty\n")
            .compile();

    Exit exit =
        command.equals("run")
            ? sample.withPlugin("run", "--timeout", "300ms")
            : sample.withPlugin("relations", "check");

    exit.expectRefusal(2, "The plugin shop.Faulty " + problem);
  }

  @Test
  void namesAFaultyServicesFile() throws Exception {
    Sample sample = Bills.in(folder).compile();

    sample
        .services("Relations", "shop.laws")
        .withPlugin("relations", "check")
        .expectRefusal(2, "'shop.laws'", "no such class");
    sample
        .services("Relations", "\n")
        .withPlugin("run")
        .expectRefusal(2, "names no plugin", "META-INF/services");
  }
}
