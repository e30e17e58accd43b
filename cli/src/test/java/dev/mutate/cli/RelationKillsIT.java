package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RelationKillsIT {
  private static final String TEST =
      """
      package shop;
      class BillTest {
        @org.junit.jupiter.api.Test void doubles() {
          if (Bill.twice(4) == 0) throw new AssertionError("free");
        }
      }
      """;

  @TempDir Path folder;

  @Test
  void creditsEveryRelationThatKillsAndFollowsAnEdit() throws Exception {
    Sample sample = Bills.in(folder).withTwoJobs().test(TEST).compile();
    List<String> expected =
        List.of(
            "swapping negates: net math, unique",
            "dearer: net return-constant, unique",
            "two more: twice math, unique",
            "two more: twice return-constant, also by a test");

    Exit first = sample.run("--relations", "plugin").expect(0);
    assertThat(credits(first)).containsExactlyInAnyOrderElementsOf(expected);
    assertThat(first.out()).contains("4 mutants killed by 3 relations, 3 of them by no test.");
    assertThat(first.results().at("/relations/0/kills/0/counterexample").asText())
        .contains("seed 1", "(0, 1)");
    assertThat(folder.resolve(".mutate/summary.md")).content().contains("swapping negates");

    Exit again = sample.run("--relations", "plugin").expect(0);
    assertThat(again.results().at("/summary/executed").asInt()).isZero();
    assertThat(credits(again)).containsExactlyInAnyOrderElementsOf(expected);

    sample
        .edit(Bills.PLUGIN, "other > one", "other >= one")
        .edit("src/test/java/shop/BillTest.java", "== 0", "!= 8")
        .compile();
    List<String> edited =
        List.of(
            "swapping negates: net math, unique",
            "two more: twice math, also by a test",
            "two more: twice return-constant, also by a test");
    Exit rerun = sample.run("--relations", "plugin").expect(0);
    assertThat(credits(rerun)).containsExactlyInAnyOrderElementsOf(edited);
    assertThat(rerun.verdicts()).contains("net return-constant survived");
  }

  @Test
  void needsNoTestsAndAgreesWithFreshJvms() throws Exception {
    Sample sample =
        Bills.in(folder)
            .edit(Bills.PLUGIN, "other > one", "other == one + 1 && (one > 0 || one > -100)")
            .compile();

    List<String> fast = credits(sample.withPlugin("run", "--include", "*#net").expect(0));

    assertThat(fast)
        .containsExactly(
            "swapping negates: net math, unique", "dearer: net return-constant, unique");
    assertThat(
            credits(
                sample
                    .withPlugin("run", "--include", "*#net", "--isolation", "full", "--out", "full")
                    .expect(0)))
        .isEqualTo(fast);
  }

  @Test
  void oneThatFailsWithoutAMutantIsAFailingTest() throws Exception {
    Sample sample = Bills.in(folder).edit(Bills.PLUGIN, "one + 2", "one + 3").compile();

    sample.withPlugin("run").expectRefusal(3, "shop.Laws#two more", "--skip-failing-tests");

    Exit skipped = sample.withPlugin("run", "--skip-failing-tests").expect(0);
    assertThat(skipped.verdicts()).contains("net math killed", "twice math not-covered");
  }

  private static List<String> credits(Exit exit) throws IOException {
    Map<String, String> mutants = new HashMap<>();
    exit.mutants()
        .forEach(
            each ->
                mutants.put(
                    each.path("id").asText(),
                    each.path("method").asText() + " " + each.path("operator").asText()));
    List<String> credits = new ArrayList<>();
    for (JsonNode relation : exit.results().path("relations")) {
      for (JsonNode kill : relation.path("kills")) {
        credits.add(
            relation.path("name").asText().replace("shop.Laws#", "")
                + ": "
                + mutants.get(kill.path("id").asText())
                + (kill.path("unique").asBoolean() ? ", unique" : "")
                + (kill.path("alsoByTest").asBoolean() ? ", also by a test" : ""));
      }
    }
    return credits;
  }
}
