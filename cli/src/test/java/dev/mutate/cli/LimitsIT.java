package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A test is stopped early only where waiting longer could not change the verdict. */
class LimitsIT {
  @TempDir Path folder;

  private Exit run(String code, String tests, String... options) throws Exception {
    return new Sample(folder, Libraries.JUNIT_5_14)
        .main("package shop; import java.util.concurrent.*; class Shop { " + code + " }")
        .test(
            "package shop; import java.util.concurrent.*; import org.junit.jupiter.api.*; class ShopTest { "
                + tests
                + " }")
        .compile()
        .run(options)
        .expect(0);
  }

  @Test
  void threadsThatWaitForEachOtherEndTheTestBeforeItsTimeIsUp() throws Exception {
    Exit exit =
        run(
            "static void open(CountDownLatch door) { door.countDown(); }",
            """
        @Test void opens() throws Exception {
          CountDownLatch door = new CountDownLatch(1);
          ForkJoinPool.commonPool().execute(() -> Shop.open(door));
          door.await();
        }
        """,
            "--operators=remove-call");

    assertThat(exit.verdicts()).containsExactly("open remove-call timed-out");
    assertThat(exit.mutants().get(0).toString()).contains("all threads wait for each other");
  }

  @Test
  void aTestThatATimerWillWakeIsLeftToFinish() throws Exception {
    Exit exit =
        run(
            "static long delay(long base) { return base - 400; }",
            """
        @Test void wakes() throws Exception {
          ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
          timer.schedule(() -> {}, Shop.delay(400), TimeUnit.MILLISECONDS).get();
          timer.shutdown();
        }
        """,
            "--operators=math");

    assertThat(exit.verdicts()).containsExactly("delay math survived");
  }

  @Test
  void aHugeArrayThatDoesNoHarmSurvives() throws Exception {
    Exit exit =
        run(
            "static byte[] buffer(int size) { return new byte[size - 60_000_000]; }",
            "@Test void fits() { assert Shop.buffer(60_000_001).length > 0; }",
            "--operators=math");

    assertThat(exit.verdicts()).containsExactly("buffer math survived");
  }

  @Test
  void aHugeArrayIsNotMadeWhereAnotherTestKills() throws Exception {
    Exit exit =
        run(
            "static int size(int wanted) { return wanted - 60_000_000; }",
            """
        @Test void fits() { System.out.println("[" + new byte[Shop.size(60_000_001)].length + "]"); }
        @Test void sizes() throws Exception { Thread.sleep(40); assert Shop.size(0) < 0; }
        """,
            "--operators=math");

    assertThat(exit.verdicts()).containsExactly("size math killed");
    assertThat(folder.resolve(".mutate/logs/classes-worker-0.log"))
        .content()
        .contains("[1]")
        .doesNotContain("[120000001]");
  }

  @Test
  void aSuiteThatFitsItsHeapOnlyOnceIsStillRepeated() throws Exception {
    Exit exit =
        run(
            "static int half(int sum) { return sum / 2; }",
            """
      static final java.util.List<byte[]> KEPT = new java.util.ArrayList<>();
      static void hoard() { for (int i = 0; i < 8; i++) { KEPT.add(new byte[4 << 20]); } }
      @Test void a() { hoard(); }
      @Test void b() { hoard(); }
      @Test void c() { hoard(); }
      @Test void d() { hoard(); }
      @Test void e() { hoard(); }
      @Test void f() { hoard(); }
      @Test void z() { assert Shop.half(8) == 4; }
      """,
            "--operators=math",
            "--jvm-arg=-Xmx210m");

    assertThat(exit.verdicts()).containsExactly("half math killed");
    assertThat(exit.err()).containsOnlyOnce("so the rest run twice in another");
  }
}
