package dev.mutate.cli;

import com.sun.management.OperatingSystemMXBean;
import dev.mutate.model.BadInputException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that starts workers. */
final class WorkerOptions {
  private static final int MOST_JOBS = 1024;
  private static final long BYTES_FOR_EACH_JOB = 1L << 30;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Worker count. Default: the cores, or fewer if memory is short.")
  private @Nullable Integer jobs;

  @Option(
      names = "--timeout",
      paramLabel = "DURATION",
      description = "Extra time that a test gets under a mutant. Default: 5s.")
  private Duration timeout = Duration.ofSeconds(5);

  @Option(
      names = "--seed",
      paramLabel = "N",
      description =
          "For relations, jqwik properties, random test orders and the search for tests. Default: 1.")
  private long seed = 1;

  int jobs() {
    if (jobs != null && (jobs < 1 || jobs > MOST_JOBS)) {
      throw new BadInputException(
          "--jobs is " + jobs + ". Give a number from 1 to " + MOST_JOBS + ".");
    }
    return jobs != null ? jobs : defaultJobs();
  }

  private static int defaultJobs() {
    long memory =
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
    return (int)
        Math.max(
            1, Math.min(Runtime.getRuntime().availableProcessors(), memory / BYTES_FOR_EACH_JOB));
  }

  Duration timeout() {
    return timeout;
  }

  long seed() {
    return seed;
  }
}
