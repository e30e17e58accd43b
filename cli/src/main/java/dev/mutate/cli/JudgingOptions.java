package dev.mutate.cli;

import com.sun.management.OperatingSystemMXBean;
import dev.mutate.model.BadInputException;
import dev.mutate.model.Glob;
import dev.mutate.model.Settings;
import dev.mutate.model.TestScope;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which tests judge the mutants, and how. */
final class JudgingOptions {
  private static final int MOST_JOBS = 1024;
  private static final long BYTES_FOR_EACH_JOB = 1L << 30;

  @Option(
      names = "--include-tests",
      paramLabel = "GLOB",
      description = "Test classes; repeatable. Default: Test*, *Test, *Tests and *TestCase.")
  private List<String> includes = new ArrayList<>();

  @Option(
      names = "--exclude-tests",
      paramLabel = "GLOB",
      description = "Test classes to leave out; repeatable.")
  private List<String> excludes = new ArrayList<>();

  @Option(
      names = "--only-tests",
      paramLabel = "FILE",
      description =
          "Only the tests that this file lists, such as the tests.txt of 'mutate select'.")
  private @Nullable Path onlyTests;

  @Option(
      names = "--include-tags",
      paramLabel = "TAG",
      split = ",",
      description = "JUnit 5 tags, JUnit 4 categories or TestNG groups to run.")
  private List<String> includeTags = new ArrayList<>();

  @Option(
      names = "--exclude-tags",
      paramLabel = "TAG",
      split = ",",
      description = "Those to leave out.")
  private List<String> excludeTags = new ArrayList<>();

  @Option(
      names = "--skip-failing-tests",
      description = "Leave out, and list, tests that fail without any mutant.")
  private boolean skipFailingTests;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Worker count. Default: the cores, or fewer if memory is short.")
  private @Nullable Integer jobs;

  @Option(
      names = "--isolation",
      paramLabel = "fast|full",
      description =
          "full is the slow reference: a fresh JVM and the whole suite for each mutant. Default: fast.")
  private Settings.Isolation isolation = Settings.Isolation.FAST;

  @Option(
      names = "--confirm",
      paramLabel = "suite|reaching|none",
      description = "Which tests confirm survivors in a fresh JVM. Default: suite, the exact one.")
  private Settings.Confirmation confirmation = Settings.Confirmation.SUITE;

  @Option(
      names = "--timeout",
      paramLabel = "DURATION",
      description = "Extra time that a test gets under a mutant. Default: 5s.")
  private Duration timeout = Duration.ofSeconds(5);

  @Option(
      names = "--max-time",
      paramLabel = "DURATION",
      description = "Time for the whole run, after which the rest stays pending.")
  private @Nullable Duration maxTime;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "For relations, jqwik properties and random test orders. Default: 1.")
  private long seed = 1;

  Settings settings(@Nullable Path java, Path logs) {
    if (jobs != null && (jobs < 1 || jobs > MOST_JOBS)) {
      throw new BadInputException(
          "--jobs is " + jobs + ". Give a number from 1 to " + MOST_JOBS + ".");
    }
    TestScope tests =
        new TestScope(
            includes.stream().map(Glob::new).toList(),
            excludes.stream().map(Glob::new).toList(),
            includeTags,
            excludeTags,
            onlyTests == null ? List.of() : TestList.read(onlyTests));
    return new Settings(
        tests,
        jobs != null ? jobs : defaultJobs(),
        java,
        skipFailingTests,
        isolation,
        confirmation,
        timeout,
        maxTime,
        seed,
        logs);
  }

  private static int defaultJobs() {
    long memory =
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
    return (int)
        Math.max(
            1, Math.min(Runtime.getRuntime().availableProcessors(), memory / BYTES_FOR_EACH_JOB));
  }
}
