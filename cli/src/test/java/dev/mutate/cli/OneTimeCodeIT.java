package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** State that one test makes, as it does an application context, and that later tests read. */
class OneTimeCodeIT {
  private static final String CONTEXT =
      """
      package shop;
      import java.nio.file.*;
      class Context {
        private static int[] beans;
        static int[] beans() throws Exception {
          if (beans == null) {
            Files.writeString(Path.of("starts"), "x", StandardOpenOption.APPEND);
            Thread.sleep(%d);
            beans = new int[] {0};
            Prices.fill(beans, 7);
          }
          return beans;
        }
      }
      """;

  private static final int SLOW_MILLIS = 700;

  @TempDir Path folder;

  /** Each test class gets one statement, and they run in this order. */
  private Sample sample(int millisToMake, String... statements) throws IOException {
    Sample sample =
        new Sample(folder, Libraries.JUNIT_5_14)
            .file("starts", "")
            .main(
                """
                package shop;
                class Prices {
                  static void fill(int[] all, int net) { all[0] = net * 3; }
                  static void open() {}
                }
                """)
            .test(CONTEXT.formatted(millisToMake));
    for (int i = 0; i < statements.length; i++) {
      sample.test(
          """
          package shop;
          import static org.junit.jupiter.api.Assertions.*;
          class Step%dTest { @org.junit.jupiter.api.Test void test() throws Exception { %s } }
          """
              .formatted(i, statements[i]));
    }
    return sample;
  }

  private static Exit run(Sample sample) throws IOException, InterruptedException {
    return sample.compile().run("--jobs", "1").expect(0);
  }

  @Test
  void aDistantReadersKillMakesSlowStateThreeTimes() throws Exception {
    Exit exit =
        run(
            sample(
                SLOW_MILLIS,
                "assertNotNull(Context.beans());",
                "assertEquals(21, Context.beans()[0]);"));

    assertThat(exit.verdicts()).containsExactly("fill math killed");
    assertThat(Files.size(folder.resolve("starts"))).as("with the recording's").isEqualTo(1 + 3);
  }

  @Test
  void aTestNamedAfterTheClassKillsThroughAConstantWithoutAConfirmation() throws Exception {
    String taxTest =
        """
        package shop;
        import org.junit.jupiter.api.*;
        class TaxTest { @Test void rate() { Assertions.%s; } }
        """;
    Sample sample =
        new Sample(folder, Libraries.JUNIT_5_14)
            .main(
                "package shop; class Tax { static final Integer RATE = Integer.parseInt(\"7\") * 3; }")
            .test(
                "package shop; class BillTest { @org.junit.jupiter.api.Test void first() { Tax.RATE.toString(); } }");

    sample.test(taxTest.formatted("assertNotNull(Tax.RATE)")).compile();
    assertThat(sample.run("--confirm=none").expect(0).verdicts())
        .containsExactly("<clinit> math survived");

    sample.test(taxTest.formatted("assertEquals(21, Tax.RATE)")).compile();
    assertThat(sample.run("--confirm=none").expect(0).verdicts())
        .containsExactly("<clinit> math killed");
  }

  @Test
  void aTestInBetweenMaySetSlowStateRight() throws Exception {
    Exit exit =
        run(
            sample(
                SLOW_MILLIS,
                "assertNotNull(Context.beans());",
                "Thread.sleep(60); Context.beans()[0] = 21;",
                "Prices.open(); assertEquals(21, Context.beans()[0]);"));

    assertThat(exit.verdicts()).containsExactly("fill math survived");
  }

  @Test
  void aSurvivorThatMakesUpForWrongStateHidesNoKill() throws Exception {
    Sample sample =
        sample(
                0,
                "assertNotNull(Context.beans()); Gate.refuses();",
                "assertFalse(Context.beans()[0] != 21 && Gate.refuses());")
            .main("package shop; class Gate { static boolean refuses() { return true; } }");

    assertThat(run(sample).verdicts())
        .containsExactly("refuses return-constant survived", "fill math killed");
  }

  @Test
  void goesOnRecordingAfterATestThatCannotRunTwice() throws Exception {
    Exit exit =
        new Sample(folder, Libraries.JUNIT_5_14)
            .main(
                "package shop; public class Ages { static int next(int age) { return age + 1; } }")
            .test(
                """
                package shop;
                class ATest {
                  static int runs;
                  @org.junit.jupiter.api.Test void hoards() { if (++runs > 1) { throw new OutOfMemoryError(); } }
                }
                """)
            .test(
                """
                package shop;
                class BTest {
                  @org.junit.jupiter.api.Test void next() { org.junit.jupiter.api.Assertions.assertEquals(2, Ages.next(1)); }
                }
                """)
            .compile()
            .run()
            .expect(0);

    assertThat(exit.verdicts()).containsExactly("next math killed", "next return-constant killed");
    // Only code that runs once would be judged there.
    assertThat(Files.readAllLines(folder.resolve(".mutate/logs/classes-times.tsv")))
        .anyMatch(line -> line.startsWith("judging\t"));
  }
}
