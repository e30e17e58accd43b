package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SuggestIT {
  private static final String SUGGESTED = ".mutate/suggested-tests";

  @TempDir Path folder;

  private Sample shop() throws Exception {
    return new Sample(folder, Libraries.JUNIT_5_14).resources("/suggest").compile("-g");
  }

  private Exit suggest(String... options) throws Exception {
    return Command.run(
        folder, Stream.concat(Stream.of("suggest"), Stream.of(options)).toArray(String[]::new));
  }

  private String source(String className) throws IOException {
    return Files.readString(
        folder.resolve(SUGGESTED + "/shop/" + className + "SuggestedTest.java"));
  }

  /** As a user would, in a build that takes no warning. */
  private void adopt(Sample sample) throws IOException {
    for (Path file : Sample.filesIn(folder.resolve(SUGGESTED))) {
      sample.test(Files.readString(file));
    }
    sample.compile("-g", "-Xlint:deprecation,rawtypes,unchecked", "-Werror");
  }

  @Test
  void writesTestsThatKillEverySurvivorAndShowsThemInTheReports() throws Exception {
    Sample shop = shop();
    String[] options = {
      "--exclude=*.Brittle", "--exclude=*.Outside", "--exclude=*.Unruly", "--sources=src/main/java"
    };
    Exit first = shop.run(options).expect(0);
    assertThat(first.verdicts()).contains("shipsFree boundary survived", "<clinit> math survived");
    JsonNode flagged =
        first.mutants().get(first.verdicts().indexOf("room math equivalent")).path("id");
    List<Path> sources = Sample.filesIn(folder.resolve("src"));

    Exit exit = suggest().expect(0);

    assertThat(exit.out())
        .contains("1 mutant flagged as likely equivalent", "may itself be the bug");
    assertThat(Sample.filesIn(folder.resolve("src"))).isEqualTo(sources);
    assertThat(source("Prices"))
        .startsWith("/*\n * Copyright The Shop.\n */\n\npackage shop;")
        .contains(
            "pin what the code does today", "\n        assertFalse(Prices.shipsFree(41152L));\n")
        .contains(
            "assertArrayEquals(", "assertThrows(", ".replace(System.lineSeparator(), \"\\n\")");
    assertThat(source("Basket"))
        .contains("assertNotEquals(")
        .doesNotContainPattern("assertEquals\\(.*hashCode");
    assertThat(source("Tax")).containsSubsequence("Tax.setBonus(", "assertEquals(", "Tax.reset();");
    JsonNode lifted =
        exit.mutants().stream()
            .filter(each -> each.path("id").equals(flagged))
            .findFirst()
            .orElseThrow();
    assertThat(lifted.path("status").asText()).isEqualTo("not-covered");
    assertThat(lifted.path("equivalence").isNull()).isTrue();
    String test = lifted.path("suggestion").path("test").asText();
    assertThat(test).startsWith("shop.LedgerSuggestedTest#roomReturns");
    assertThat(Command.run(folder, "show", lifted.path("id").asText()).expect(0).out())
        .contains("suggested-tests/shop/LedgerSuggestedTest.java", "Ledger.room(");
    for (String report : List.of("report.html", "summary.md")) {
      assertThat(folder.resolve(".mutate").resolve(report)).content().contains("SuggestedTest");
    }

    Exit again = shop.run(options).expect(0);
    assertThat(again.verdicts()).doesNotContain("room math equivalent");
    assertThat(again.results().toString()).contains(test);

    adopt(shop);
    assertThat(shop.run(options).expect(0).verdicts())
        .allMatch(verdict -> verdict.endsWith(" killed"));
    assertThat(suggest().expect(0).out()).contains("No survivor");
  }

  @Test
  void assertsNothingBrittleAndActsOutsideOnlyWhereAllowed() throws Exception {
    Path marker = folder.resolve("marker");
    Exit run =
        shop()
            .run("--include=*.Brittle", "--include=*.Outside", "--jvm-arg=-Dshop.file=" + marker)
            .expect(0);

    assertThat(suggest("--search-time=3s").expect(0).out())
        .contains("0 tests suggested", "3 mutants in code that can write files. --allow files")
        .contains(
            "2 mutants in code that can start processes",
            "2 mutants in code that can use the network");
    assertThat(folder.resolve(SUGGESTED)).doesNotExist();

    List<String> words = new ArrayList<>(List.of("--allow", "Files", "--search-time=5s"));
    run.mutants().stream()
        .filter(each -> each.path("method").asText().matches("save|sneak|touch"))
        .forEach(each -> words.add(each.path("id").asText()));
    suggest(words.toArray(String[]::new)).expect(0);

    assertThat(source("Outside")).contains("Outside.save(").doesNotContain("sneak", "touch");
    assertThat(folder).isDirectoryNotContaining("glob:**/marker*");
    assertThat(folder.resolve("saved.txt")).doesNotExist();
  }

  @Test
  void spoilsNoOtherTestAndKeepsEarlierOnesWhenAskedForOneMore() throws Exception {
    Exit run = shop().run("--include=*.Unruly", "--operators=return-constant").expect(0);

    suggest("--search-time=5s").expect(0);

    String first = source("Unruly");
    assertThat(first)
        .contains("throws Throwable", "Unruly.plain()")
        .doesNotContain("raise()", "mark()", "slow()", "spawn()");

    suggest(
            run.mutants().stream()
                .filter(each -> each.path("method").asText().equals("plain"))
                .findFirst()
                .orElseThrow()
                .path("id")
                .asText())
        .expect(0);

    assertThat(source("Unruly")).isEqualTo(first);
    assertThat(source("Unruly2")).contains("Unruly.plain()");
  }

  @ParameterizedTest
  @EnumSource(names = {"JUNIT_4", "TESTNG"})
  void writesInTheProjectsFramework(Libraries framework) throws Exception {
    String annotation =
        framework == Libraries.TESTNG ? "org.testng.annotations.Test" : "org.junit.Test";
    Sample sample =
        new Sample(folder, framework)
            .main(
                """
                package shop;
                public class Ages {
                  public static Integer next(int age) {
                    if (age < 0) { throw new IllegalArgumentException("negative"); }
                    return age + 1;
                  }
                  public static void check(String name) { java.util.Objects.requireNonNull(name, "name"); }
                }
                """)
            .test(
                "package shop; public class AgesTest { @%s public void runs() { Ages.next(30); } }"
                    .formatted(annotation))
            .compile();
    assertThat(sample.run().expect(0).verdicts()).contains("next boundary survived");

    suggest().expect(0);

    assertThat(source("Ages"))
        .contains("import " + annotation + ";", "public class AgesSuggestedTest");
    adopt(sample);
    assertThat(sample.run().expect(0).verdicts()).allMatch(verdict -> verdict.endsWith(" killed"));
  }

  @Test
  void refusesWhatItCannotWorkFrom() throws Exception {
    suggest().expectRefusal(2, "results.json", "mutate run");
    Sample shop = shop();
    Command.run(folder, "list", "--classes", "classes").expect(0);
    suggest().expectRefusal(3, "pending", "mutate run");

    Exit run = shop.run("--include=*.Prices#shipsFree").expect(0);
    String killed =
        run.mutants().stream()
            .filter(each -> each.path("status").asText().equals("killed"))
            .findFirst()
            .orElseThrow()
            .path("id")
            .asText();
    suggest(killed).expectRefusal(2, killed + " is killed");
    suggest("--allow", "file").expectRefusal(2, "files");

    shop.edit("src/main/java/shop/Prices.java", "122456", "5").compile("-g");
    suggest().expectRefusal(2, "shop.Prices has changed", "mutate run");

    shop.edit(".mutate/inputs.json", "\"suites\"", "\"unknown\"");
    suggest().expectRefusal(2, "older Mutate", "mutate run");
  }
}
