package dev.mutate.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Explanation;
import dev.mutate.model.Mutant;
import dev.mutate.model.RelationKills;
import dev.mutate.model.Result;
import dev.mutate.model.Suggestion;
import dev.mutate.model.Suggestions;
import dev.mutate.model.Verdict;
import dev.mutate.report.Shop;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIf;
import org.junit.jupiter.api.io.TempDir;

@DisabledIf("dev.mutate.report.page.Browser#isSkipped")
class HtmlPageTest {
  private static final String APP = "mutation-test-report-app >> ";
  private static final String TABLE = APP + "mte-mutant-view >> mte-metrics-table >> ";
  private static final String FILE = APP + "mte-mutant-view >> mte-file >> ";
  private static final String DRAWER = APP + "mte-mutant-view >> mte-drawer-mutant >> ";

  /** What {@link Runs#HOSTILE} looks like. */
  private static final String SHOWN = Runs.HOSTILE.replace("\0\u001b\u2028\ud800", "␀␛␤?");

  private static Browser browser;

  @TempDir Path folder;
  private String address;

  @BeforeAll
  static void start() throws IOException {
    browser = new Browser();
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.close();
    }
  }

  @AfterEach
  void nothingFailedAndNothingElseWasAskedFor() {
    assertThat(browser.errors()).isEmpty();
    assertThat(browser.requests()).containsExactly(address);
  }

  @Test
  void opensOnTheScoreTheRisksAndTheHints() throws IOException {
    open(Runs.everyStatus(), "");

    assertThat(browser.text(".figure")).isEqualTo("42.86%");
    assertThat(browser.text(".formula")).isEqualTo("3 killed / (8 total − 1 equivalent)");
    assertThat(browser.text(".notes")).contains("1 known gap").doesNotContain("3 killed");
    assertThat(browser.texts(".package td")).containsExactly("shop", "3", "1", "", "42.86%");
    assertThat(browser.texts(".rank, .gap h3 a"))
        .containsExactly("1", "Ages.java:6", "2", "Ages.java:8");
    assertThat(browser.texts(".hint code")).containsExactly("age", "fare");
    assertThat(browser.texts(".diff > *")).containsExactly("return age >= 18;", "return age > 18;");
    assertThat(browser.texts(".extend code")).containsExactly("shop.AgesTest#adults");
    assertThat(browser.text(".equivalents li")).contains("Ages.java:10", "both give 18");

    browser.click("footer summary");
    assertThat(browser.text("footer")).contains("Mutate 1.2.3", "Apache License Version 2.0");
  }

  @Test
  void aHintLeadsToItsMutantInTheSourceAndBack() throws IOException {
    open(Runs.everyStatus(), "");

    browser.click(".gap summary");
    browser.click(".gap details a");
    assertThat(browser.texts(FILE + ".diff-old, .diff-new"))
        .containsExactly("return age >= 18;", "return age > 18;");
    assertThat(browser.text(DRAWER + "[slot]"))
        .contains("Survived (7:13)", "was never 18", "Covered by 2 tests");

    browser.back();
    browser.click(".equivalents a");
    assertThat(browser.text(DRAWER + "[slot]")).contains("Equivalent, proven by equal-at-boundary");

    browser.back();
    browser.click(".file a");
    assertThat(browser.texts(FILE + ".mutant-dot")).hasSize(5);
    browser.click(FILE + "mte-state-filter >> #filter-Killed");
    assertThat(browser.texts(FILE + ".mutant-dot")).hasSize(7);
    browser.click(FILE + ".mutant-dot.Killed");
    browser.click(DRAWER + "mte-drawer >> button");
    assertThat(browser.texts(DRAWER + "li"))
        .containsExactly("🎯 shop.FaresTest#sums", "☂️ shop.AgesTest#adults");
  }

  @Test
  void theViewerShowsOurScoreAndNoOther() throws IOException {
    Shop shop = new Shop();
    for (int at = 0; at < 160; at++) {
      shop.add(
          3,
          at < 23
              ? Verdict.killed("T#t", "no")
              : at < 100 ? Verdict.SURVIVED : Verdict.NOT_COVERED);
    }
    open(shop.result(), "");
    assertThat(browser.text(".figure")).isEqualTo("14.38%");

    browser.click(".package a");
    assertThat(browser.texts(TABLE + "tbody tr"))
        .containsExactly("All files 14.38 23 77 60 0 0 0", "Ages.java 14.38 23 77 60 0 0 0");
  }

  @Test
  void usersTextStaysText() throws IOException {
    open(Runs.hostile(), "");
    assertThat(browser.texts(".hint code, .extend code, .method, ins mark"))
        .hasSize(4)
        .containsOnly(SHOWN);

    browser.click(".gap a");
    assertThat(browser.texts(FILE + "tr"))
        .startsWith("// " + SHOWN, "a >= b; // " + SHOWN, "a " + SHOWN + " b; // " + SHOWN);
    assertThat(browser.text(DRAWER + "[slot]")).contains("Got `" + SHOWN, "extend: " + SHOWN);
    assertThat(browser.texts(FILE + "img")).isEmpty();

    browser.click("nav a[href='#mutant']");
    browser.click(TABLE + "tbody a");
    assertThat(browser.texts(FILE + ".mutant")).contains(">=");

    browser.click("nav a[href='#test']");
    browser.click(APP + "mte-test-view >> mte-metrics-table >> tbody a");
    assertThat(browser.text(APP + "mte-test-view >> mte-test-file >> li")).contains(SHOWN);
  }

  @Test
  void showsASuggestedTestBesideItsSurvivorAsText() throws IOException {
    Result result = Runs.hostile();
    Mutant survivor = result.gaps().get(0).lead().mutant();
    Suggestion test = new Suggestion("T#t", Runs.HOSTILE, "say(" + Runs.HOSTILE + ");");
    open(
        new Suggestions(List.of(new Suggestions.Entry(survivor.id(), survivor.methodHash(), test)))
            .applyTo(result),
        "");

    browser.click(".suggested summary");
    assertThat(browser.texts(".suggested code, .suggested pre"))
        .containsExactly(SHOWN, "say(" + SHOWN + ");");

    browser.click(".gap a");
    assertThat(browser.text(DRAWER + "[slot]")).contains("may itself be the bug", "say(" + SHOWN);
  }

  @Test
  void showsEachRelationsKillsAsText() throws IOException {
    RelationKills.Kill kill = new RelationKills.Kill("00000001abcdef00", Runs.HOSTILE, false, true);
    open(
        Runs.everyStatus()
            .withRelations(
                List.of(
                    new RelationKills("Laws#idle", List.of()),
                    new RelationKills(Runs.HOSTILE, List.of(kill)))),
        "");

    assertThat(browser.texts(".relations b")).containsExactly(SHOWN, "Laws#idle");
    assertThat(browser.text(".relations li"))
        .contains("1 kill, 1 unique Ages.java:3 >= became > " + SHOWN, "0 kills, 0 unique");
  }

  @Test
  void marksTheRightCodeAllThroughALongFile() throws IOException {
    Shop shop = new Shop().source(Shop.FILE, "if (a >= b) { c(); }\r\n".repeat(350));
    shop.add(
        100, Verdict.SURVIVED, new Explanation(Shop.edit(100, 15, 101, 3, ""), List.of(), null));
    shop.add(
        300, Verdict.SURVIVED, new Explanation(Shop.edit(300, 7, 300, 9, ">"), List.of(), null));
    open(shop.result(), "#show/00000002");

    assertThat(browser.texts(FILE + "tr.line")).hasSize(351);
    assertThat(browser.text(FILE + "tr:nth-of-type(100) .mutant")).isEqualTo("c (); }");
    assertThat(browser.text(FILE + "tr:nth-of-type(101) .mutant")).isEqualTo("if");
    assertThat(browser.text(FILE + "tr:nth-of-type(300).diff-old .mutant")).isEqualTo(">=");
  }

  @Test
  void aMutantWithoutAnEditHasNoDiff() throws IOException {
    open(Runs.placeless(), "#show/00000001abcdef00");
    assertThat(browser.texts(FILE + ".diff-old .mutant, .diff-new"))
        .containsExactly("val a = b > c");

    browser.click(FILE + "tr:nth-of-type(8) .mutant-dot");
    assertThat(browser.text(FILE + ".diff-old")).startsWith("// fare, line unknown: >= became >");
  }

  @Test
  void withoutSourcesOnlyTheLinesWithMutantsAreShown() throws IOException {
    open(Runs.placeless().withSources(Map.of()), "");
    assertThat(browser.text(".notes")).startsWith("1 file without source");

    browser.click(".file a");
    assertThat(browser.texts(FILE + "tr")).hasSize(3).allMatch(row -> row.startsWith("// fare"));
  }

  @Test
  void saysWhyThereIsNothingToWrite() throws IOException {
    Shop shop = new Shop();
    open(shop.result(), "");
    assertThat(browser.text(".figure, .formula")).isEqualTo("None No mutant was judged.");
    browser.click("nav a[href='#mutant']");
    assertThat(browser.text(TABLE + "tbody tr")).startsWith("All files N/A");

    shop.add(3, Verdict.killed("T#t", "no"));
    open(shop.result(), "");
    assertThat(browser.text(".figure, .gaps p")).startsWith("100.00% None: the tests killed every");

    shop.add(4, Verdict.PENDING);
    open(shop.result(), "");
    assertThat(browser.text("#overview"))
        .contains("score so far", "1 mutant pending", "None so far");
  }

  @Test
  void saysWhereListsAreCut() throws IOException {
    open(Runs.widelyCovered(), "#show/00000002abcdef00");

    assertThat(browser.text(DRAWER + "[slot]")).contains("it has 999 of 2000");

    browser.click("nav a[href='#test']");
    assertThat(browser.text(".caveat")).contains("cut at 999");
  }

  @Test
  void showsTenHintsAndThenMore() throws IOException {
    Shop shop = new Shop();
    IntStream.range(3, 15).forEach(line -> shop.survivor(line, "cause " + line, line));
    open(shop.result(), "");
    assertThat(browser.texts(".gap h3 a")).hasSize(10).startsWith("Ages.java:14");

    browser.click(".more");
    assertThat(browser.texts(".gap h3 a, .more")).hasSize(12).endsWith("Ages.java:3");
  }

  @Test
  void oneSwitchSetsTheThemeOfPageAndViewer() throws IOException {
    open(Runs.everyStatus(), "#mutant");
    String themes =
        "return getComputedStyle(document.body).colorScheme + document.querySelector('[theme]').theme";
    Object before = browser.run(themes);

    browser.click("#theme");
    assertThat(List.of(before, browser.run(themes))).containsOnly("lightlight", "darkdark");
  }

  @Test
  void itsPolicyLetsNoOtherScriptRunAndNoneFetch() throws IOException {
    open(Runs.everyStatus(), "");

    browser.run(
        "document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))");
    assertThat(browser.run("return typeof ran")).isEqualTo("undefined");
    assertThat(browser.run("return fetch('data:,x').then(() => 'fetched', () => 'refused')"))
        .isEqualTo("refused");
    assertThat(browser.errors())
        .isNotEmpty()
        .allMatch(each -> each.contains("Content Security Policy"));
  }

  private void open(Result result, String fragment) throws IOException {
    Path page = Files.createTempFile(folder, "report", ".html");
    try (Writer out = new OutputStreamWriter(Files.newOutputStream(page), UTF_8)) {
      HtmlPage.write(Shop.findings(result), out);
    }
    address = page.toUri().toString();
    browser.open(address + fragment);
  }
}
