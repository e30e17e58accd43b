package dev.mutate.report.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Change;
import dev.mutate.model.Explanation;
import dev.mutate.model.Hint;
import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import dev.mutate.model.Result;
import dev.mutate.model.Verdict;
import dev.mutate.report.Shop;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.Collectors;
import org.commonmark.ext.autolink.AutolinkExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;

class MarkdownTest {
  private static final Parser PARSER =
      Parser.builder().extensions(List.of(AutolinkExtension.create())).build();

  private final Shop shop = new Shop();

  @Test
  void hasTheScoreThenNewSurvivorsThenOtherGapsAndNoSourceLineTwice() throws IOException {
    shop.survivor(3, "old", 9);
    Mutant fresh = shop.survivor(3, "new", 2).mutant();
    Mutant twin = shop.survivor(3, "twin", 1).mutant();
    shop.survivor(4, "old", 1);
    shop.survivor(5, "new", 1);
    shop.accept(shop.survivor(6, "known", 9), "later");
    shop.add(7, Verdict.NOT_COVERED);
    shop.add(8, Verdict.killed("a#b", "wrong"));
    Change change = new Change(OptionalDouble.of(20), List.of(fresh, twin), List.of());

    assertThat(markdown(shop.result().withChange(change)))
        .isEqualTo(
            """
            ## Mutation score: 12.50%

            - 8 mutants: 1 killed, 6 survived, 1 not covered
            - Since the last run: score -7.50 from 20.00%, 2 new survivors, 0 newly killed.
            - 1 known gap accepted: not listed, but counted against the score.
            - Score: 12.50% = 1 killed / (8 total - 0 equivalent); strict score: 12.50%

            ### New survivors

            1. `src/shop/Ages.java:3` (`00000002`, survived): `return age >= 18;` became \
            `return age > 18;`. `age` was never 18. Test to extend: `shop.AgesTest#adults`.

            ### Other tests most worth writing

            1. `src/shop/Ages.java:4` (`00000004`, survived): `return age >= 18;` became \
            `return age > 18;`. `age` was never 18. Test to extend: `shop.AgesTest#adults`. \
            The same test may kill 1 more mutant.
            2. `src/shop/Ages.java:7` (`00000007`, not covered): `>= became >`.

            This lists 3 of 6 mutants that no test kills. `mutate show` has all gaps, and \
            `mutate show ID` a diff.
            """);
  }

  @Test
  void saysThatAScoreIsIncomplete() throws IOException {
    shop.add(3, Verdict.PENDING);
    shop.add(4, Verdict.error("the worker died"));

    assertThat(markdown(shop.result()))
        .startsWith("## Mutation score: none (incomplete)")
        .contains("1 mutant pending", "1 mutant could not be judged")
        .doesNotContain("###");
  }

  @Test
  void usersTextIsOnlyEverCodeOrPlainWords() throws IOException {
    shop.source("@a/_b_`.java", "").awkward(3, Verdict.SURVIVED);

    String html = html(markdown(shop.result()));

    assertThat(html).contains("<code>src/@a/_b_`.java:3</code>");
    assertThat(html).contains("<code>" + escaped(Shop.AWKWARD_SHOWN) + "</code>");
    assertInert(html.substring(html.indexOf("<ol>")).replaceAll("</?(ol|li|p)>", ""));
  }

  @Test
  void noMixOfBackquotesAndMarkupEscapesFromAHint() {
    List<String> pieces =
        List.of(
            "`", "`", " ", "a", "@b", "<i>", "*", "\\", "www.", "e.com", ":", "[", "](", ")", "#1",
            "&lt;");
    Random random = new Random(1);
    for (int round = 0; round < 2000; round++) {
      String hint =
          random.ints(8, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());

      String html = html("x " + MarkdownText.sentences(hint) + " x").replaceAll("</?p>|\n", "");

      assertInert(html);
      assertThat(html.replaceAll("</?code>|`", ""))
          .isEqualTo("x " + escaped(hint).replace("`", "") + " x");
    }
  }

  @Test
  void staysBelowTheSizeOfAComment() throws IOException {
    String huge = "\0".repeat(5000);
    List<Mutant> fresh = new ArrayList<>();
    for (int line = 1; line <= 100; line++) {
      Hint hint = new Hint(Hint.Kind.UNNOTICED, huge, huge, "gap " + line, 1);
      fresh.add(
          shop.add(
                  line,
                  Operator.LITERAL,
                  huge,
                  Verdict.SURVIVED,
                  new Explanation(null, List.of(), hint))
              .mutant());
    }
    Change change = new Change(OptionalDouble.empty(), fresh, List.of());

    assertThat(markdown(shop.result().withChange(change)))
        .hasSizeBetween(40_000, 65_536)
        .contains("of 100 mutants that no test kills");
  }

  /** GitHub makes no mention, reference or emoji inside code. */
  private static void assertInert(String html) {
    assertThat(html.replaceAll("<code>[^<]*</code>", " "))
        .as(html)
        .doesNotContainPattern("[<@#&*\\[]|:\\w");
  }

  private static String escaped(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  private static String html(String markdown) {
    return HtmlRenderer.builder().build().render(PARSER.parse(markdown));
  }

  private static String markdown(Result result) throws IOException {
    StringWriter text = new StringWriter();
    Format.MARKDOWN.write(Shop.findings(result), text);
    return text.toString();
  }
}
