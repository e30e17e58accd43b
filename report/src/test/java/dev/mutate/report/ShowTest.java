package dev.mutate.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Explanation;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Result;
import dev.mutate.model.Verdict;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** What {@code mutate show} prints. */
class ShowTest {
  private final Shop shop = new Shop();
  private final StringWriter text = new StringWriter();

  @Test
  void aMutantComesWithItsDiffHintGapAndTests() {
    JudgedMutant shown = shop.survivor(9, "age", 2);
    shop.survivor(10, "age", 1);

    assertThat(sheet(shop.result(), shown, Colours.OFF, 1))
        .startsWith("id           00000001abcdef00\nclass        shop.Ages\n")
        .endsWith(
            """
            status       survived

            src/shop/Ages.java:9
                 7 |     return age >= 18;
                 8 |     return age >= 18;
              -  9 |     return age >= 18;
                   |                ^^
              +  9 |     return age > 18;
                   |                ^
                10 |     return age >= 18;
                11 |     return age >= 18;

            Hint (not-infected, gap 1):
              `age` was never 18.
              Test to extend: shop.AgesTest#adults

            Other mutants of this gap (1):
              src/shop/Ages.java:10  00000002  boundary  >= became >

            Tests that reach it (2):
              shop.AgesTest#adults
              ... and 1 more, which --all shows
            """);
  }

  @Test
  void marksStayUnderTheirColumnsAfterWideCharactersAndAcrossLines() {
    shop.source("A.java", "f(\"测试\0\", a\n    && b);");
    Explanation edit = new Explanation(Shop.edit(1, 10, 2, 9, "a || b"), List.of(), null);
    JudgedMutant shown = shop.add(1, Verdict.SURVIVED, edit);

    assertThat(sheet(shop.result(), shown, Colours.OFF, 10))
        .endsWith(
            """
              - 1 | f("测试\\u0000", a
                  |                 ^
              - 2 |     && b);
                  |     ^^^^
              + 1 | f("测试\\u0000", a || b);
                  |                 ^^^^^^
            """);
  }

  @Test
  void coloursTakeThePlaceOfTheMarks() {
    JudgedMutant shown = shop.survivor(3, "age", 1);

    assertThat(sheet(shop.result(), shown, Colours.ON, 10))
        .contains("\u001b[31;7m>=\u001b[0m", "\u001b[32;7m>\u001b[0m")
        .doesNotContain("^");
  }

  @Test
  void withoutADiffItGivesTheDescriptionAndTheCause() {
    JudgedMutant shown = shop.add(3, Verdict.SURVIVED);

    assertThat(sheet(shop.result(), shown, Colours.OFF, 10))
        .contains("3 |     return age >= 18;\n  >= became >\n  No diff", "matched for sure")
        .doesNotContain("--sources");
    assertThat(sheet(shop.result().withSources(Map.of()), shown, Colours.OFF, 10))
        .contains("shop/Ages.java:3\n  >= became >\n  No diff", "--sources");
  }

  @Test
  void aFilteredListKeepsTheRanksOfTheWhole() {
    shop.survivor(3, "third", 1);
    shop.survivor(4, "first", 9);
    shop.survivor(5, "second", 4);
    shop.survivor(6, "second", 3);

    assertThat(gaps(each -> each.mutant().line() != 4, 1))
        .isEqualTo(
            """
            2. src/shop/Ages.java:5  00000003  boundary  >= became >
                `age` was never 18.
                Test to extend: shop.AgesTest#adults
                The same test may kill 1 more mutant.
                - 5 |     return age >= 18;
                    |                ^^
                + 5 |     return age > 18;
                    |                ^

            1 of 2 gaps. --limit N or --all shows more. 'mutate show ID' has more on one mutant.
            """);
  }

  @Test
  void theListCutsALongDiffAndHasSurvivorsWithoutHints() {
    shop.add(3, Verdict.NOT_COVERED, new Explanation(Shop.edit(3, 2, 12, 19, ""), List.of(), null));

    assertThat(gaps(each -> true, 10))
        .contains("not-covered", "-  6 |", "... and 6 more lines", "1 gap.")
        .doesNotContain("7 |", "+");
  }

  @Test
  void usersTextCannotControlTheTerminal() {
    JudgedMutant shown = shop.awkward(3, Verdict.SURVIVED);

    assertThat(List.of(gaps(each -> true, 10), sheet(shop.result(), shown, Colours.OFF, 10)))
        .allSatisfy(
            output ->
                assertThat(output)
                    .contains("Test to extend: " + Shop.AWKWARD_SHOWN)
                    .doesNotContain("\u001b", "\0", "\n# h"));
  }

  private String sheet(Result result, JudgedMutant judged, Colours colours, int limit) {
    MutantSheet sheet =
        new MutantSheet(Shop.findings(result), judged, colours, new PrintWriter(text));
    sheet.printFields();
    sheet.printExplanation(limit);
    return printed();
  }

  private String gaps(Predicate<JudgedMutant> wanted, int limit) {
    new GapList(shop.findings(), Colours.OFF, new PrintWriter(text)).print(wanted, limit);
    return printed();
  }

  private String printed() {
    String printed = text.toString().replace(System.lineSeparator(), "\n");
    text.getBuffer().setLength(0);
    return printed;
  }
}
