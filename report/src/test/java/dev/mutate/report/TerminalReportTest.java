package dev.mutate.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Equivalence;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.LeftOutTest;
import dev.mutate.model.Mutant;
import dev.mutate.model.Occasion;
import dev.mutate.model.Operator;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.Result;
import dev.mutate.model.Status;
import dev.mutate.model.Verdict;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TerminalReportTest {
  private static final Verdict KILLED = Verdict.killed("a.BTest#m", "expected 1");
  private static final Verdict EQUIVALENT =
      new Verdict(Status.EQUIVALENT, null, null, true, false, Occasion.NEW);

  private final List<JudgedMutant> mutants = new ArrayList<>();

  @Test
  void printsEverySectionWithTheScoreLast() {
    add("a.Good", 1, KILLED);
    add("a.Good", 2, Verdict.timedOut("a.BTest#m", "loops"));
    add("a.Weak", 3, Verdict.UNCONFIRMED);
    add("a.Weak", 0, Verdict.NOT_COVERED);
    add("a.Weak", 5, EQUIVALENT);
    add("a.Odd", 6, Verdict.error("the worker died"));
    add("a.Odd", 7, Verdict.PENDING);
    assertThat(
            print(
                new LeftOutTest("a.BTest#broken", "expected 1", 3, 3),
                new LeftOutTest("a.BTest#moody", "too late", 1, 4)))
        .isEqualTo(
            """
            Class   Mutants  Killed  Survived  Not covered    Score
            a.Weak        3       0         1            1    0.00%
            a.Good        2       2         0            0  100.00%

            Survived (1):
              a/Weak.java:3  3fa91c2e  boundary  > became >=

            Not covered (1):
              a/Weak.java  3fa91c2e  boundary  > became >=

            Errors, not scored (1):
              a/Odd.java:6  3fa91c2e  boundary  > became >=
                the worker died

            Tests left out because they fail without any mutant (1):
              a.BTest#broken
                expected 1

            Tests left out because they are flaky (1):
              a.BTest#moody  failed 1 of 4 runs (25%)
                too late

            5 mutants: 2 killed (1 timed out), 1 survived, 1 not covered, 1 equivalent
            1 survivor unconfirmed: a fresh run of the whole suite might still kill it.
            1 mutant pending: the score is incomplete.
            Score: 50.00% = 2 killed / (5 total - 1 equivalent); strict score: 40.00%
            """);
  }

  @Test
  void aBigProjectShowsItsWeakestClassesAndFirstSurvivors() {
    for (int i = 0; i < 1000; i++) {
      add("a.C" + i, 1, Verdict.SURVIVED);
    }
    add("z.Weakest", 1, Verdict.NOT_COVERED);
    add("z.Weakest", 2, Verdict.NOT_COVERED);
    String report = print();
    assertThat(report.lines()).hasSizeLessThan(45).element(1).asString().startsWith("z.Weakest");
    assertThat(report)
        .contains("981 more classes, with 981 unkilled mutants", "985 more in results.json")
        .doesNotContain("Not covered (");
  }

  @Test
  void countsKnownGapsAndNamesAcceptedMutantsThatAreKilled() {
    add("a.B", 1, Verdict.SURVIVED);
    add("a.B", 2, KILLED);
    mutants.replaceAll(each -> each.withKnownGap("later"));
    add("a.B", 3, KILLED);
    mutants.add(mutants.remove(2).withEquivalence(Equivalence.accepted("same")));
    assertThat(print())
        .doesNotContain("Survived (")
        .endsWith(
            """
            Accepted but killed, so delete them from mutate-accepted.toml (2):
              a/B.java:2  3fa91c2e  boundary  > became >=
                killed by a.BTest#m
              a/B.java:3  3fa91c2e  boundary  > became >=
                killed by a.BTest#m

            3 mutants: 2 killed, 1 survived, 0 not covered
            1 known gap accepted: not listed, but counted against the score.
            1 mutant accepted as equivalent but killed: the kill counts.
            Score: 66.67% = 2 killed / (3 total - 0 equivalent); strict score: 66.67%
            """);
  }

  @Test
  void endsWithTheTopThreeHintsBeforeTheScore() {
    Shop shop = new Shop();
    IntStream.rangeClosed(1, 4).forEach(at -> mutants.add(shop.survivor(at + 2, "gap " + at, at)));

    assertThat(print())
        .contains(
            """
            Tests most worth writing (3 of 4):
              shop/Ages.java:6  00000004  boundary  >= became >
                `age` was never 18.
                Test to extend: shop.AgesTest#adults
              shop/Ages.java:5\
            """)
        .contains("adults\n\n4 mutants: 0 killed");
  }

  @Test
  void saysWhyThereIsNoScore() {
    assertThat(print()).isEqualTo("Score: none, since no mutant was judged\n");
    add("a.B", 1, EQUIVALENT);
    assertThat(print()).endsWith("Score: none, since every judged mutant is equivalent\n");
  }

  @Test
  void numbersDoNotFollowTheLocale() {
    add("a.B", 1, KILLED);
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("ar-EG"));
    try {
      assertThat(print()).contains("100.00%").matches("\\p{ASCII}*");
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void usersTextCannotControlTheTerminalOrFloodIt() {
    add("a.B\u001b[2J\0", 1, Verdict.SURVIVED);
    add("a.C", 1, Verdict.error("one\r\ntwo" + "x".repeat(10_000)));
    assertThat(print(new LeftOutTest("café\u009b", "\u202egnp", 1, 1)))
        .contains("a.B\\u001b[2J", "one\\r\\ntwo", "café\\u009b", "\\u202egnp")
        .doesNotContain("\u001b", "\0", "\r")
        .hasSizeLessThan(1000);
  }

  @Test
  void listsRealFilesRelativeToTheCurrentFolder() {
    add("dev.mutate.report.TerminalReport", 7, Verdict.PENDING);
    add("a.Gone", 8, Verdict.PENDING);
    Path here = Path.of("").toAbsolutePath();
    List<Path> none = List.of();
    List<Path> sources = List.of(here.resolve("sources.jar"), here.resolve("src/main/java"));
    ProjectModule module =
        new ProjectModule("m", none, none, none, none, sources, here, List.of(), false);
    StringWriter text = new StringWriter();
    TerminalReport.list(
        new Result(mutants, List.of(), List.of()), List.of(module), new PrintWriter(text));
    assertThat(text.toString().lines())
        .containsExactly(
            Path.of("src/main/java/dev/mutate/report/TerminalReport.java")
                + ":7  3fa91c2e  boundary  > became >=",
            "a/Gone.java:8  3fa91c2e  boundary  > became >=",
            "2 mutants");
  }

  private void add(String type, int line, Verdict verdict) {
    String file = type.replace('.', '/') + ".java";
    Mutant mutant =
        new Mutant(
            "3fa91c2e07b45d18",
            type,
            "m",
            "()V",
            file,
            line,
            Operator.BOUNDARY,
            "> became >=",
            "0",
            null);
    mutants.add(new JudgedMutant(mutant, verdict));
  }

  private String print(LeftOutTest... leftOut) {
    StringWriter text = new StringWriter();
    TerminalReport.print(
        new Result(mutants, List.of(leftOut), List.of()), List.of(), new PrintWriter(text));
    return text.toString().replace(System.lineSeparator(), "\n");
  }
}
