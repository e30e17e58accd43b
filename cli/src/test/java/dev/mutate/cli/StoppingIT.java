package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs that are cut short while a test blocks under a mutant. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no signals.")
class StoppingIT {
  @TempDir Path folder;
  private Sample sample;

  @BeforeEach
  void compile() throws IOException {
    sample =
        Ages.in(folder)
            .test(
                """
        package shop;
        class AgesTest {
          @org.junit.jupiter.api.Test void adultsPayInFull() throws Exception {
            if (Ages.fare(30) != 10) {
              new java.io.File("blocked").createNewFile();
              Thread.sleep(600_000);
            }
          }
        }
        """)
            .compile();
  }

  @Test
  void maxTimeLeavesTheRestPendingAndPassesNoGate() throws Exception {
    Exit exit = sample.run("--timeout=1h", "--max-time=2s", "--min-score=0").expect(1);

    expectPending(exit);
    assertThat(exit.err()).contains("--max-time is up", "pending");
  }

  @Test
  void aSecondRunIsRefusedAndCtrlCWritesWhatIsKnown() throws Exception {
    try (Command command = sample.start("--timeout=1h", "--jobs=2")) {
      List<ProcessHandle> workers = blockedWorkers(command);
      sample.run().expectRefusal(2, "Another run is using");

      // A background job of a shell inherits a deaf ear for SIGINT. The JVM treats both alike.
      String signal = ignoresSigint(command.process()) ? "TERM" : "INT";
      Command.program(folder, "sh", "-c", "kill -" + signal + " " + command.process().pid())
          .expect(0);

      expectPending(command.await().expect(130));
      assertThat(workers).noneMatch(StoppingIT::isRunning);
    }
  }

  @Test
  void noWorkerOutlivesAKilledCoordinator() throws Exception {
    try (Command command = sample.start("--timeout=1h", "--jobs=2")) {
      List<ProcessHandle> workers = blockedWorkers(command);

      command.process().destroyForcibly();

      waitUntil(() -> workers.stream().noneMatch(StoppingIT::isRunning));
      assertThat(workers).noneMatch(StoppingIT::isRunning);
    }
  }

  @Test
  void aKilledRunResumesWithoutRecordingAgain() throws Exception {
    sample
        .main("class Abacus { static int sum(int a, int b) { return a + b; } }")
        .test(
            "class AbacusTest { @org.junit.jupiter.api.Test void adds() { assert Abacus.sum(1, 2) == 3; } }")
        .compile();
    try (Command command = sample.start("--timeout=3s", "--jobs=1")) {
      blockedWorkers(command);
      command.process().destroyForcibly().waitFor();
    }
    Exit exit = sample.run("--timeout=3s", "--include=Abacus").expect(0);

    assertThat(exit.verdicts()).containsExactly("sum math killed", "sum return-constant killed");
    assertThat(exit.out()).contains("2 verdicts reused.");
    assertThat(exit.err()).doesNotContain("Running");
  }

  private static void expectPending(Exit exit) throws IOException {
    assertThat(exit.results().at("/summary/complete").asBoolean(true)).isFalse();
    assertThat(exit.verdicts()).contains("fare negate pending", "fare return-constant pending");
  }

  private List<ProcessHandle> blockedWorkers(Command command) throws InterruptedException {
    waitUntil(() -> Files.exists(folder.resolve("blocked")) || !command.process().isAlive());
    List<ProcessHandle> workers = command.process().descendants().toList();
    assertThat(workers).isNotEmpty();
    return workers;
  }

  private static void waitUntil(BooleanSupplier condition) throws InterruptedException {
    for (int polls = 0; polls < 2400 && !condition.getAsBoolean(); polls++) {
      Thread.sleep(50);
    }
  }

  /** Where nothing reaps orphans, as in some containers, an ended one stays but has no command. */
  private static boolean isRunning(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }

  private static boolean ignoresSigint(Process process) throws IOException {
    Path status = Path.of("/proc/" + process.pid() + "/status");
    return Files.exists(status)
        && Files.readAllLines(status).stream()
            .anyMatch(line -> line.matches("SigIgn:.*[2367abef]"));
  }
}
