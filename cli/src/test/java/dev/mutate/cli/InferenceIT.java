package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InferenceIT {
  @TempDir Path folder;

  @Test
  void writesRelationsThatKillWithAnotherSeedAndKeepsTheEarlierOnes() throws Exception {
    // No built-in template finds the one price that has a bonus.
    Sample sample =
        withTemplate("in == 918273 || f.apply(in) < f.apply(918273)")
            .edit(
                "src/main/java/shop/Bill.java",
                "return price * 2;",
                "return price == 918273 ? 1 : 0;")
            .compile()
            .file(".mutate/relations/mine.txt", "edited");

    Exit inferred = sample.withPlugin("relations", "infer", "--include", "shop.Bill").expect(0);

    assertThat(inferred.out())
        .contains(
            "shop.Bill#net(II)I: 2 of 2 mutants killed",
            "  tripling triples it",
            "need a person's review");
    assertThat(folder.resolve(".mutate/relations/src/shop/BillNetRelations.java"))
        .content()
        .contains("implements Relations", "int second = f.apply(", "Review each");
    assertThat(folder.resolve(".mutate/relations.old-1/mine.txt")).hasContent("edited");
    assertThat(
            sample
                .withPlugin(
                    "run",
                    "--relations",
                    ".mutate/relations",
                    "--seed=2",
                    "--include=*#net",
                    "--skip-failing-tests")
                .expect(0)
                .results()
                .path("relations"))
        .filteredOn(each -> each.path("name").asText().startsWith("shop.BillNetRelations#"))
        .isNotEmpty()
        .allMatch(each -> each.path("killed").asInt() > 0);
  }

  @Test
  void namesATemplateWhoseLawDoesNotCompile() throws Exception {
    withTemplate("g(in)")
        .withPlugin("relations", "infer", "--include", "*#twice")
        .expectRefusal(
            2, "The template shop.Tripling proposed a law that does not compile", "g(in)");
  }

  @Test
  void saysWhyAMethodHasNoRelationAndKeepsItsFilesOutOfTheProject() throws Exception {
    new Sample(folder)
        .main(
            """
            package shop;
            public class Till {
              private static int hidden(int price) { return price + 1; }
              public static int spin(int price) throws Exception {
                new java.io.File("receipt").createNewFile();
                while (price != 1234567) Thread.onSpinWait();
                return price;
              }
            }
            """)
        .compile();

    Exit exit =
        Command.run(folder, "relations", "infer", "--classes", "classes", "--include", "shop.Till")
            .expect(3);

    assertThat(exit.out())
        .contains("No relation: it is private", "No relation: a call does not end");
    assertThat(folder.resolve("receipt")).doesNotExist();
    assertThat(folder.resolve(".mutate/relations")).doesNotExist();
  }

  /** With the manual's template, which proposes this law. */
  private Sample withTemplate(String law) throws IOException {
    Path page = Path.of(System.getProperty("mutate.checkout"), "docs", "relations.md");
    String template =
        RelationDocsIT.blocks(page, "java").stream()
            .filter(source -> source.contains("implements Template"))
            .findFirst()
            .orElseThrow();
    String file = "src/plugin/java/shop/Tripling.java";
    return Bills.in(folder)
        .file(file, template)
        .edit(file, "f.apply(3 * in) == 3 * f.apply(in)", law)
        .services("Template", "shop.Tripling")
        .compile();
  }
}
