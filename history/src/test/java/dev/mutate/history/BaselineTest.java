package dev.mutate.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Change;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import dev.mutate.model.Result;
import dev.mutate.model.Scope;
import dev.mutate.model.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaselineTest {
  private static final Scope ALL =
      new Scope(List.of(), List.of(), EnumSet.allOf(Operator.class), List.of());

  /**
   * Such as {@code A#m:0-}: class, method, rank, and whether it is killed (+), missed (-) or passed
   * over (?).
   */
  private static Result result(String mutants) {
    List<JudgedMutant> judged = new ArrayList<>();
    List<Mutant> passedOver = new ArrayList<>();
    for (String each : mutants.split(" ")) {
      String id = each.substring(0, each.length() - 1);
      String[] parts = id.split("[#:]");
      Mutant mutant =
          new Mutant(
              id, parts[0], parts[1], "()I", "A.java", 1, Operator.MATH, "+ became -", "0", null);
      if (each.endsWith("?")) {
        passedOver.add(mutant);
      } else {
        judged.add(
            new JudgedMutant(
                mutant, each.endsWith("+") ? Verdict.killed("T#t", "") : Verdict.SURVIVED));
      }
    }
    return new Result(judged, List.of(), passedOver);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a tested sum above an old survivor | A#m:0-                                | A#m:0+ A#m:1-        | ''    | ''
          a second survivor                  | A#m:0-                                | A#m:0- A#m:1-        | A#m:1 | ''
          one fixed and one lost             | A#m:0- A#m:1+                         | A#m:0+ A#m:1-        | A#m:1 | A#m:0
          a renamed class                    | A#m:0-                                | B#m:0-               | ''    | ''
          a renamed method                   | A#m:0-                                | A#n:0-               | ''    | ''
          a copy                             | A#m:0-                                | A#m:0- B#m:0-        | B#m:0 | ''
          two in the place of one            | A#m:0-                                | B#m:0- C#m:0-        | C#m:0 | ''
          passed over by the first run       | A#m:0+ A#n:0?                         | A#m:0+ A#n:0-        | ''    | ''
          passed over by a later one         | A#m:0+, A#m:0+ A#n:0?                 | A#m:0+ A#n:0-        | A#n:0 | ''
          """)
  void aSurvivorIsNewUnlessItOnlyMoved(
      String what,
      String earlier,
      String now,
      String newSurvivors,
      String newlyKilled,
      @TempDir Path folder) {
    Change change = null;
    for (String run : (earlier + ", " + now).split(", ")) {
      try (History history = History.open(folder.resolve("history.db"), warning -> {})) {
        change = history.baseline().advance(result(run), ALL).change();
      }
    }

    assertThat(ids(change.newSurvivors())).as(what).isEqualTo(newSurvivors);
    assertThat(ids(change.newlyKilled())).as(what).isEqualTo(newlyKilled);
  }

  private static String ids(List<Mutant> mutants) {
    return mutants.stream().map(Mutant::id).collect(Collectors.joining(" "));
  }
}
