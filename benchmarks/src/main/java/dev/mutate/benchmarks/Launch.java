package dev.mutate.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import oshi.SystemInfo;
import oshi.software.os.OSProcess;
import oshi.software.os.OperatingSystem;

/**
 * A command to run to its end, with both of its streams in a log file.
 *
 * @param purpose what is being done, for progress and errors
 */
record Launch(String purpose, List<String> command, Path workdir, Path log) {
  /** Both tools run on the JVM that runs the benchmarks. */
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  // A JVM seldom gives memory back, so rare samples find the peak and leave the cores to the run.
  private static final long SAMPLE_MILLIS = 250;

  private static final long LOOK_MILLIS = 25;

  /** Runs the command, and fails unless it exits with 0. */
  Cost run() throws IOException, InterruptedException {
    System.err.println(purpose);
    OperatingSystem system = new SystemInfo().getOperatingSystem();
    // The first sample loads OSHI's native code, which must not compete with the timed run.
    residentBytes(system, ProcessHandle.current());

    long start = System.nanoTime();
    Process process = start();
    long peak = 0;
    while (!process.waitFor(SAMPLE_MILLIS, TimeUnit.MILLISECONDS)) {
      peak = Math.max(peak, residentBytes(system, process.toHandle()));
    }
    Cost cost = new Cost((System.nanoTime() - start) / 1e9, peak);

    requireSuccess(process.exitValue());
    return cost;
  }

  /**
   * Runs the command, and gives the time at which its log first held each text, then that of its
   * end.
   */
  List<Double> secondsUntil(List<String> texts) throws IOException, InterruptedException {
    System.err.println(purpose);
    long start = System.nanoTime();
    Process process = start();
    List<Double> times = new ArrayList<>();
    while (!process.waitFor(LOOK_MILLIS, TimeUnit.MILLISECONDS)) {
      if (times.size() < texts.size()
          && Files.readString(log, StandardCharsets.ISO_8859_1).contains(texts.get(times.size()))) {
        times.add((System.nanoTime() - start) / 1e9);
      }
    }
    requireSuccess(process.exitValue());
    if (times.size() < texts.size()) {
      throw new BenchmarkException(
          purpose + " never said '" + texts.get(times.size()) + "'. See " + log);
    }
    times.add((System.nanoTime() - start) / 1e9);
    return times;
  }

  /** Sends SIGKILL to the command, then to its children. False if it had finished by then. */
  boolean killAfter(double seconds) throws IOException, InterruptedException {
    OptionalInt exitCode = exitCodeWithin(seconds);
    exitCode.ifPresent(this::requireSuccess);
    return exitCode.isEmpty();
  }

  /** Empty if the command had to be killed. */
  OptionalInt exitCodeWithin(double seconds) throws IOException, InterruptedException {
    System.err.println(purpose);
    Process process = start();
    if (process.waitFor((long) (seconds * 1000), TimeUnit.MILLISECONDS)) {
      return OptionalInt.of(process.exitValue());
    }
    List<ProcessHandle> orphans = process.descendants().toList();
    process.destroyForcibly().waitFor();
    // They should end by themselves, but none may take the cores from the next run.
    orphans.forEach(ProcessHandle::destroyForcibly);
    return OptionalInt.empty();
  }

  private Process start() throws IOException {
    Process process =
        new ProcessBuilder(command)
            .directory(workdir.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    // A run that outlived a stopped benchmark would spoil the times of the next one.
    Thread stop =
        new Thread(() -> tree(process.toHandle()).toList().forEach(ProcessHandle::destroy));
    Runtime.getRuntime().addShutdownHook(stop);
    return process;
  }

  private void requireSuccess(int exitCode) {
    if (exitCode != 0) {
      throw new BenchmarkException(purpose + " failed with exit code " + exitCode + ". See " + log);
    }
  }

  private static long residentBytes(OperatingSystem system, ProcessHandle root) {
    return tree(root)
        .map(process -> system.getProcess((int) process.pid()))
        .filter(Objects::nonNull)
        .mapToLong(OSProcess::getResidentMemory)
        .sum();
  }

  private static Stream<ProcessHandle> tree(ProcessHandle root) {
    return root.isAlive() ? Stream.concat(Stream.of(root), root.descendants()) : Stream.empty();
  }
}
