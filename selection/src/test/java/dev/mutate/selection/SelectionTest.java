package dev.mutate.selection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Matrix;
import dev.mutate.model.NothingToJudgeException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class SelectionTest {
  private static final Matrix MATRIX =
      new Matrices()
          .test("T#idle", 1, "")
          .test("T#weak", 2, "ab")
          .test("T#strong", 90, "abcd")
          .test("T#twin", 3, "cd")
          .test("T#rare", 4, "e")
          .matrix();

  private static List<String> names(List<Step> steps) {
    return steps.stream().map(step -> step.test().name().method()).toList();
  }

  @Test
  void takesTwoQuickTestsForOneSlowOne() {
    assertThat(names(Selection.of(MATRIX, null, List.of()).chosen()))
        .containsExactly("weak", "twin", "rare");
  }

  @Test
  void putsFailuresFirstAndThenWhatAddsMost() {
    assertThat(names(Selection.of(MATRIX, null, List.of()).all()))
        .containsExactly("strong", "rare", "weak", "twin", "idle");
    Selection selection = Selection.of(MATRIX, null, List.of(4, 0));
    assertThat(names(selection.all())).startsWith("rare", "idle", "strong");
    assertThat(names(selection.chosen())).containsExactly("rare", "weak", "twin");
  }

  @Test
  void tellsNothingFromNothingOfItsOwn() {
    Selection selection = Selection.of(MATRIX, null, List.of());

    assertThat(names(selection.killingNothing())).containsExactly("idle");
    assertThat(names(selection.killingNothingOfTheirOwn()))
        .containsExactly("strong", "weak", "twin");
  }

  @Test
  void aTestThatAnotherNeedsHasAPartInItsKills() {
    Matrix matrix =
        new Matrices()
            .test("T#sets", 1, "")
            .test("T#spoils", 1, "")
            .test("T#reads", 1, "", 0)
            .kill("a", 2, List.of(1))
            .matrix();

    Selection selection = Selection.of(matrix, null, List.of(2));

    assertThat(names(selection.chosen())).containsExactlyInAnyOrder("sets", "spoils", "reads");
    assertThat(selection.killingNothing()).isEmpty();
  }

  @Test
  void refusesToChooseNothing() {
    assertThatThrownBy(() -> Selection.of(MATRIX, Duration.ofMillis(1), List.of()))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("at least 2ms");
    assertThatThrownBy(() -> Selection.of(Matrices.named("T#idle"), null, List.of()))
        .isInstanceOf(NothingToJudgeException.class);
  }

  @Test
  void theTableSaysWhatABudgetKeepsAndShowsNamesAsText() {
    Matrix matrix =
        new Matrices().test("T#%s\u001b[2J\nx", 2, "ab").test("T#slow", 6, "c").matrix();
    StringWriter text = new StringWriter();

    new SelectionTables(
            Selection.of(matrix, Duration.ofMillis(7), List.of()), new PrintWriter(text))
        .overview();

    assertThat(text.toString())
        .contains(
            "66.6%      2.0 ms  T#%s\\u001b[2J\\nx",
            "Selected 1 of 2 tests, which keep 2 of 3 kills.",
            "saves 1 test and 75.0% of the time",
            "No set within the budget keeps more.");
  }
}
