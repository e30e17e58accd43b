package dev.mutate.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.Occasion;
import dev.mutate.model.Operator;
import dev.mutate.model.Result;
import dev.mutate.model.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;

class JointResultTest {
  private static final Mutant MUTANT =
      new Mutant("1", "a.B", "m", "()I", "a/B.java", 1, Operator.MATH, "+ became -", "0", null);

  /** Each says more than the one before it. */
  private static final List<Verdict> VERDICTS =
      List.of(
          Verdict.NOT_COVERED,
          Verdict.NEVER_INFECTED,
          Verdict.SURVIVED,
          Verdict.PENDING,
          Verdict.error("no JVM"),
          Verdict.killed("a.BTest#m", "failed"));

  @Test
  void theVerdictThatSaysMoreWinsInEitherOrder() {
    for (int first = 0; first < VERDICTS.size(); first++) {
      for (int second = 0; second < VERDICTS.size(); second++) {
        assertThat(joined(VERDICTS.get(first), VERDICTS.get(second)))
            .usingRecursiveComparison()
            .ignoringFields("executed")
            .isEqualTo(VERDICTS.get(Math.max(first, second)));
      }
    }
  }

  @Test
  void aSurvivorIsConfirmedAndReusedOnlyIfItIsSoInEverySuite() {
    Verdict reused = Verdict.SURVIVED.on(Occasion.REUSED);

    assertThat(joined(reused, reused)).isEqualTo(reused);
    assertThat(joined(reused, Verdict.UNCONFIRMED.on(Occasion.TESTS)))
        .isEqualTo(Verdict.UNCONFIRMED.on(Occasion.TESTS));
  }

  private static Verdict joined(Verdict... verdicts) {
    JointResult joint = new JointResult(List.of(MUTANT));
    for (Verdict verdict : verdicts) {
      joint.add(new Result(List.of(new JudgedMutant(MUTANT, verdict)), List.of(), List.of()));
    }
    return joint.result().mutants().get(0).verdict();
  }
}
