package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real builds, from the test resources' folder "builds". */
class MavenIT {
  /** What the shop's unit tests make of its mutants, in any build. */
  static final List<String> SHOP =
      List.of(
          "total math killed",
          "total return-constant killed",
          "reduced math killed",
          "reduced return-constant killed",
          "bonus math not-covered",
          "bonus return-constant not-covered",
          "taxed math killed",
          "taxed return-constant killed",
          "unused math not-covered",
          "unused return-constant not-covered",
          "opening math killed",
          "opening return-constant killed",
          "charge return-constant killed",
          "cash math killed",
          "cash return-constant killed",
          "points math survived",
          "points return-constant survived");

  @TempDir Path folder;

  @Test
  void aReactorsTestsKillTheMutantsOfTheModulesThatTheyDependOn() throws Exception {
    Sample shop = sample("shop").commit();

    Exit first = run("--jobs=2").expect(0);
    assertThat(first.verdicts()).isEqualTo(SHOP);
    assertThat(mutant(first, "reduced").path("killedBy").asText())
        .isEqualTo("shop.ChargeCheck#charges");
    assertThat(mutant(first, "unused").path("hint").path("text").asText()).contains("No test runs");
    assertThat(first.out()).contains("core/src/main/java/shop/Prices.java:13");

    Exit again = run().expect(0);
    assertThat(again.err()).doesNotContain("Maven", "Running");
    assertThat(again.results().at("/summary/reused").asInt()).isEqualTo(SHOP.size());

    // The changed test now reaches a mutant that only the other module's test kills.
    shop.edit("till/src/test/java/shop/CashCheck.java", "Till.points(8);", "Prices.total(1, 2);");
    Exit changed = run("--since", "HEAD", "--include", "shop.Prices").expect(0);
    assertThat(changed.err()).contains("Compiling with Maven").doesNotContain("Building");
    assertThat(changed.verdicts())
        .containsExactly("total math killed", "total return-constant killed");
  }

  @Test
  void failsafesTestsAndTheBuildsArgumentsCountWhenAskedFor() throws Exception {
    sample("shop");

    Exit exit =
        run("--integration-tests", "--build-arg=-Dseason=winter", "--include", "*#bonus").expect(0);

    assertThat(exit.verdicts())
        .containsExactly("bonus math killed", "bonus return-constant killed");
  }

  @Test
  void aModulesFolderIsBuiltWithItsSiblingsAndAnalysedAlone() throws Exception {
    sample("shop");

    assertThat(Command.run(folder, "list", "till").expect(0).out())
        .contains("Till.java")
        .doesNotContain("Prices");
  }

  @Test
  void aModularProjectWithLombokRunsOnTheModulePath() throws Exception {
    Sample sample = sample("modular");

    Exit first = run().expect(0);
    assertThat(first.verdicts())
        .containsExactly(
            "rate math survived",
            "rate return-constant killed",
            "on math survived",
            "on return-constant killed",
            "gross math killed",
            "gross return-constant killed",
            "isDear boundary survived",
            "isDear negate killed",
            "isDear return-constant survived",
            "isDear return-constant killed");
    assertThat(mutant(first, "isDear").path("diff").toString()).contains(">=");

    sample.file("src/test/resources/shop/gross.txt", "50");
    assertThat(run().expect(0).verdicts()).contains("on return-constant survived");
  }

  @Test
  void kotlinIsShownAgainstItsSource() throws Exception {
    sample("kotlin").commit().edit("code/cart/basket.kt", "50", "60");

    Exit exit = run("--since", "HEAD").expect(0);

    assertThat(exit.verdicts())
        .contains("postage negate killed", "postage boundary survived")
        .allMatch(each -> each.startsWith("postage"));
    assertThat(exit.out()).contains("code/cart/basket.kt:6");
    assertThat(folder.resolve(".mutate/report.html")).content().contains("fun postage()");
  }

  @Test
  void aSpringBootApplicationGetsItsFilteredResources() throws Exception {
    sample("spring");

    assertThat(run("--jobs", "1").expect(0).verdicts())
        .containsExactly("gross math killed", "gross return-constant killed");
  }

  private Sample sample(String name) throws Exception {
    return new Sample(folder).resources("/builds/" + name);
  }

  private Exit run(String... options) throws Exception {
    return Command.run(
        folder, Stream.concat(Stream.of("run"), Stream.of(options)).toArray(String[]::new));
  }

  private static JsonNode mutant(Exit exit, String method) throws IOException {
    return exit.mutants().stream()
        .filter(each -> each.path("method").asText().equals(method))
        .findFirst()
        .orElseThrow();
  }
}
