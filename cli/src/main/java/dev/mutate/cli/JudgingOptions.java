package dev.mutate.cli;

import dev.mutate.model.Glob;
import dev.mutate.model.Settings;
import dev.mutate.model.TestScope;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say which tests judge the mutants, and how. */
final class JudgingOptions {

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

  @Mixin private final WorkerOptions workers = new WorkerOptions();

  @Option(
      names = "--isolation",
      paramLabel = "fast|full",
      description =
          "full is the slow reference: a fresh JVM and the whole suite for each mutant. Default: fast.")
  private Settings.Isolation isolation = Settings.Isolation.FAST;

  @Option(
      names = "--confirm",
      paramLabel = "suite|reaching|none",
      description = "Which tests confirm survivors. Default: suite, the most thorough.")
  private Settings.Confirmation confirmation = Settings.Confirmation.SUITE;

  @Option(
      names = "--max-time",
      paramLabel = "DURATION",
      description = "Time for the whole run, after which the rest stays pending.")
  private @Nullable Duration maxTime;

  Settings settings(@Nullable Path java, Path logs) {
    TestScope tests =
        new TestScope(
            includes.stream().map(Glob::new).toList(),
            excludes.stream().map(Glob::new).toList(),
            includeTags,
            excludeTags,
            onlyTests == null ? List.of() : TestList.read(onlyTests));
    return new Settings(
        tests,
        workers.jobs(),
        java,
        skipFailingTests,
        isolation,
        confirmation,
        workers.timeout(),
        maxTime,
        workers.seed(),
        logs);
  }
}
