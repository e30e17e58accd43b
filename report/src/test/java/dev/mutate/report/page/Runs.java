package dev.mutate.report.page;

import dev.mutate.model.Equivalence;
import dev.mutate.model.Explanation;
import dev.mutate.model.Hint;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.Occasion;
import dev.mutate.model.Operator;
import dev.mutate.model.Result;
import dev.mutate.model.Source;
import dev.mutate.model.Status;
import dev.mutate.model.Verdict;
import dev.mutate.report.Shop;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Results that both the JSON and the page are tested on. */
final class Runs {
  /** Beyond {@link Shop#AWKWARD}: what would open a comment, run, break a line or a link. */
  static final String HOSTILE =
      "<!--<script></script><img src=x onerror=alert(1)> \"'|{{script}} 100% %41 \\ 测试 😀 \0\u001b\u2028\ud800.";

  private Runs() {}

  /** Mutants 1 to 10, on lines 3 to 12: 3 killed, 4 missed, 1 equivalent, 1 error, 1 ignored. */
  static Result everyStatus() {
    Shop shop = new Shop();
    List<String> tests = List.of("shop.AgesTest#adults", "shop.FaresTest#sums");
    Verdict killed = Verdict.killed("shop.FaresTest#sums", "expected 3");
    shop.add(3, killed, new Explanation(Shop.edit(3, 13, 3, 15, "<"), tests, null));
    shop.add(4, killed);
    shop.add(5, Verdict.timedOut("shop.AgesTest#adults", "it looped"));
    shop.survivor(6, "boundary", 5);
    shop.survivor(7, "boundary", 1);
    Hint unreached = new Hint(Hint.Kind.NOT_REACHED, "No test calls `fare`.", null, "fare", 1);
    shop.add(8, Verdict.NOT_COVERED, new Explanation(null, List.of(), unreached));
    shop.accept(shop.survivor(9, "accepted", 9), "only a log shows it");
    JudgedMutant equivalent = shop.add(10, Verdict.SURVIVED);
    shop.add(11, Verdict.error("the worker died"));
    shop.add(12, new Verdict(Status.IGNORED, null, "a logging call", false, false, Occasion.NEW));
    Equivalence claim =
        new Equivalence(Equivalence.Level.PROVEN, "equal-at-boundary", "both give 18");
    return shop.result()
        .withEach(each -> each.equals(equivalent) ? each.withEquivalence(claim) : each);
  }

  /** One survivor on line 2, with {@link #HOSTILE} as every text that it has. */
  static Result hostile() {
    String source = "// " + HOSTILE + "\ra >= b; // " + HOSTILE + "\r\n";
    String file = "shop/" + HOSTILE + "java";
    Mutant mutant =
        new Mutant(
            "00000001abcdef00",
            HOSTILE + "A",
            HOSTILE,
            "()V",
            file,
            2,
            Operator.LITERAL,
            HOSTILE,
            "aa",
            null);
    Hint hint = new Hint(Hint.Kind.UNNOTICED, "Got `" + HOSTILE + "`", HOSTILE, "cause", 1);
    Explanation explanation =
        new Explanation(Shop.edit(2, 3, 2, 5, HOSTILE), List.of(HOSTILE), hint);
    JudgedMutant judged = new JudgedMutant(mutant, Verdict.SURVIVED).withExplanation(explanation);
    return new Result(List.of(judged), List.of(), List.of())
        .withSources(Map.of(file, new Source(null, source)));
  }

  /** Survivors on lines 1 and 7 and without a line, of a source with two lines. */
  static Result placeless() {
    Shop shop = new Shop().source("shop/Ages.kt", "  val a = b > c\nval d = 1");
    shop.add(1, Verdict.SURVIVED);
    shop.add(7, Verdict.SURVIVED, new Explanation(Shop.edit(7, 1, 7, 2, "x"), List.of(), null));
    shop.add(7, Operator.NEGATE, "condition negated", Verdict.SURVIVED, Explanation.NONE);
    shop.add(0, Verdict.SURVIVED);
    return shop.result();
  }

  /** 101 mutants, of which the first is reached by 3 tests, and each other by 2,000. */
  static Result widelyCovered() {
    List<String> tests =
        IntStream.range(1000, 3000).mapToObj(at -> "shop.AgesTest#t" + at).toList();
    Shop shop = new Shop();
    shop.add(3, Verdict.SURVIVED, new Explanation(null, tests.subList(0, 3), null));
    for (int at = 0; at < 100; at++) {
      shop.add(4, Verdict.killed("shop.AgesTest#t2999", "no"), new Explanation(null, tests, null));
    }
    return shop.result();
  }
}
