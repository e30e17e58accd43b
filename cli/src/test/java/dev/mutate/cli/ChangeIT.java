package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a commit changed: {@code --since}, and the gate on new survivors. */
class ChangeIT {
  private static final String MAIN = "src/main/java/Sizes.java";
  private static final String TEST = "src/test/java/SizesTest.java";

  @TempDir Path folder;
  private Sample sample;

  @BeforeEach
  void commit() throws Exception {
    sample =
        new Sample(folder, Libraries.JUNIT_5_14)
            .main(
                """
                class Sizes {
                  static int area(int side) {
                    return side * side;
                  }

                  static int rim(int side) {
                    return 4 * side;
                  }
                }
                """)
            .test(
                """
                class SizesTest {
                  @org.junit.jupiter.api.Test
                  void area() {
                    assert Sizes.area(3) == 9;
                  }

                  @org.junit.jupiter.api.Test
                  void rim() {
                    assert Sizes.rim(3) == 12;
                  }
                }
                """)
            .compile()
            .commit();
  }

  @Test
  void sinceChoosesChangedLinesAndWhatChangedTestsReach() throws Exception {
    Exit nothing = sample.run("--since", "HEAD", "--min-score", "80").expect(0);
    assertThat(nothing.mutants()).isEmpty();
    assertThat(nothing.out()).contains("4 mutants left out by --since");

    sample.edit(TEST, "rim(3) == 12", "rim(3) > 0").compile();
    assertThat(sample.run("--since", "HEAD").expect(0).verdicts())
        .containsExactly("rim math survived", "rim return-constant killed");

    sample
        .edit(TEST, "rim(3) > 0", "rim(3) == 12")
        .edit(MAIN, "side * side", "side + 6")
        // A file need not lie in its package's folder.
        .file("src/main/java/Extra.java", "package Far; class Extra { int one() { return 1; } }")
        .compile();
    assertThat(sample.run("--since", "HEAD").expect(0).verdicts())
        .containsExactly(
            "one return-constant not-covered", "area math killed", "area return-constant killed");

    sample.run("--since", "no-such-branch").expectRefusal(2, "no-such-branch");
  }

  @Test
  void sinceSeesAChangedConstantThatTheCompilerCopiedIntoOtherTests() throws Exception {
    sample
        .test("class Least {\n  static final int RIM = (10 + 2);\n}\n")
        .edit(TEST, "rim(3) == 12", "rim(3) >= Least.RIM")
        .commit()
        .edit("src/test/java/Least.java", "10 + 2", "1 - 2")
        .compile();

    assertThat(sample.run("--since", "HEAD").expect(0).verdicts()).contains("rim math survived");
  }

  @Test
  void theGateFailsOnNewSurvivorsOnly() throws Exception {
    sample.edit(TEST, "rim(3) == 12", "rim(3) > 0").compile();
    assertThat(sample.run("--fail-on-new-survivors").expect(0).err()).contains("no earlier run");

    Exit worse =
        sample
            .edit(TEST, "area(3) == 9", "area(3) > 0")
            .compile()
            .run("--fail-on-new-survivors")
            .expect(1);
    assertThat(worse.err()).contains("1 survivor is new");
    assertThat(worse.out())
        .contains("New survivors (1):", "score -25.00 from 75.00%, 1 new survivor, 0 newly killed");
  }

  @Test
  void aDamagedHistoryIsSetAsideAndTheRunGoesOn() throws Exception {
    Exit exit =
        sample
            .file("cache/old.db", "no database ".repeat(100))
            .run("--history", "cache/old.db")
            .expect(0);

    assertThat(exit.err()).contains("is damaged", "old.db.damaged");
    assertThat(exit.results().at("/summary/killed").asInt()).isEqualTo(4);
    assertThat(sample.run("--history", "cache/old.db", "--out", "other").expect(0).out())
        .contains("4 verdicts reused.");
  }

  @Test
  void aFailingTestIsLeftOutUntilTheFileThatItNeedsAppears() throws Exception {
    sample
        .edit(TEST, "assert Sizes.rim", "assert new java.io.File(\"needed\").exists() && Sizes.rim")
        .compile();
    assertThat(sample.run("--skip-failing-tests").expect(0).verdicts())
        .contains("rim math not-covered");

    Exit again = sample.run("--skip-failing-tests").expect(0);
    assertThat(again.err()).doesNotContain("Running");
    assertThat(again.out()).contains("SizesTest#rim");

    assertThat(sample.file("needed", "").run("--skip-failing-tests").expect(0).verdicts())
        .contains("rim math killed");
  }
}
