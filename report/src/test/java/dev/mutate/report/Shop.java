package dev.mutate.report;

import dev.mutate.model.Explanation;
import dev.mutate.model.Hint;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import dev.mutate.model.Result;
import dev.mutate.model.Source;
import dev.mutate.model.SourceEdit;
import dev.mutate.model.SourceEdit.Position;
import dev.mutate.model.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Builds the findings of a run on one source file, whose lines 3 to 42 are alike. */
public final class Shop {
  public static final String FILE = "shop/Ages.java";
  public static final Path ROOT = Path.of("no-such-repository").toAbsolutePath();

  /** What would be markup in some format, or would control a terminal. */
  public static final String AWKWARD =
      "</script> \"q\" 'a' a|b `t` ``u @octocat #12 [x](http://e.test) *b* &amp; {0} \\[ 测试 \u001b[2J\0\uffff\n# h";

  /** The same as every format shows it. */
  public static final String AWKWARD_SHOWN =
      AWKWARD.substring(0, AWKWARD.indexOf('\u001b')) + "\\u001b[2J\\u0000\\uffff\\n# h";

  private final List<JudgedMutant> mutants = new ArrayList<>();
  private String file = FILE;
  private String text = "package shop;\r\nclass Ages {\r\n" + "\treturn age >= 18;\r\n".repeat(40);

  /** Gives the source another name and text, for the mutants that follow. */
  public Shop source(String name, String content) {
    file = name;
    text = content;
    return this;
  }

  /** Its id starts with its number, counted from 1. */
  public JudgedMutant add(
      int line, Operator operator, String description, Verdict verdict, Explanation explanation) {
    String id = String.format(Locale.ROOT, "%08xabcdef00", mutants.size() + 1);
    Mutant mutant =
        new Mutant(id, "shop.Ages", "fare", "(I)Z", file, line, operator, description, "aa", null);
    mutants.add(new JudgedMutant(mutant, verdict).withExplanation(explanation));
    return mutants.get(mutants.size() - 1);
  }

  public JudgedMutant add(int line, Verdict verdict, Explanation explanation) {
    return add(line, Operator.BOUNDARY, ">= became >", verdict, explanation);
  }

  public JudgedMutant add(int line, Verdict verdict) {
    return add(line, verdict, Explanation.NONE);
  }

  /** With a diff and a hint. */
  public JudgedMutant survivor(int line, String cause, int weight) {
    Hint hint =
        new Hint(
            Hint.Kind.NOT_INFECTED, "`age` was never 18.", "shop.AgesTest#adults", cause, weight);
    List<String> tests = List.of("shop.AgesTest#adults", "shop.AgesTest#children");
    return add(line, Verdict.SURVIVED, new Explanation(edit(line, 13, line, 15, ">"), tests, hint));
  }

  /** With {@link #AWKWARD} as its description, its hint and its tests. */
  public JudgedMutant awkward(int line, Verdict verdict) {
    Hint hint = new Hint(Hint.Kind.UNNOTICED, "It gave `" + AWKWARD + "`.", AWKWARD, AWKWARD, 1);
    return add(
        line, Operator.LITERAL, AWKWARD, verdict, new Explanation(null, List.of(AWKWARD), hint));
  }

  public void accept(JudgedMutant judged, String reason) {
    mutants.set(mutants.indexOf(judged), judged.withKnownGap(reason));
  }

  public static SourceEdit edit(int line, int column, int endLine, int endColumn, String text) {
    return new SourceEdit(new Position(line, column), new Position(endLine, endColumn), text);
  }

  public Result result() {
    return new Result(mutants, List.of(), List.of())
        .withSources(Map.of(file, new Source(ROOT.resolve("src").resolve(file), text)));
  }

  public Findings findings() {
    return findings(result());
  }

  public static Findings findings(Result result) {
    return new Findings(result, ROOT, "1.2.3");
  }
}
