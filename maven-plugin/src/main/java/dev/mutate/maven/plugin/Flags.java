package dev.mutate.maven.plugin;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** The parameters that are flags of {@code mutate run}: {@code minScore} is {@code --min-score}. */
@SuppressWarnings("UnusedVariable") // Maven sets them, and they are read by their names.
abstract class Flags extends AbstractMojo {
  /** What to mutate, such as com.acme.*. */
  @Parameter(property = "mutate.include")
  private @Nullable List<String> include;

  /** What not to mutate. */
  @Parameter(property = "mutate.exclude")
  private @Nullable List<String> exclude;

  /** Operators, or the sets pit, default and all. */
  @Parameter(property = "mutate.operators")
  private @Nullable List<String> operators;

  /** Only the mutants with these ids. */
  @Parameter(property = "mutate.only")
  private @Nullable List<String> only;

  /** Only the mutants on lines changed since this Git revision. */
  @Parameter(property = "mutate.since")
  private @Nullable String since;

  /** Methods whose calls are ignored, as logging is. */
  @Parameter(property = "mutate.ignoreCalls")
  private @Nullable List<String> ignoreCalls;

  /** Ignore rules to switch off. */
  @Parameter(property = "mutate.noIgnore")
  private @Nullable List<String> noIgnore;

  /** Test classes, in place of Surefire's. */
  @Parameter(property = "mutate.includeTests")
  private @Nullable List<String> includeTests;

  /** Test classes to leave out. */
  @Parameter(property = "mutate.excludeTests")
  private @Nullable List<String> excludeTests;

  /** A file that lists the only tests to run. */
  @Parameter(property = "mutate.onlyTests")
  private @Nullable String onlyTests;

  /** Only part K of N, such as 0/4. */
  @Parameter(property = "mutate.shard")
  private @Nullable String shard;

  /** Whether to record every test that kills each mutant. */
  @Parameter(property = "mutate.matrix")
  private @Nullable Boolean matrix;

  /** Tags, categories or groups to run. */
  @Parameter(property = "mutate.includeTags")
  private @Nullable List<String> includeTags;

  /** Those to leave out. */
  @Parameter(property = "mutate.excludeTags")
  private @Nullable List<String> excludeTags;

  /** Whether Failsafe's tests judge the mutants too. */
  @Parameter(property = "mutate.integrationTests")
  private @Nullable Boolean integrationTests;

  /** Whether to leave out tests that fail without any mutant. */
  @Parameter(property = "mutate.skipFailingTests")
  private @Nullable Boolean skipFailingTests;

  /** Jars or folders with relations. */
  @Parameter(property = "mutate.relations")
  private @Nullable List<String> relations;

  /** More for the tests' class path. */
  @Parameter(property = "mutate.classpath")
  private @Nullable List<String> classpath;

  /** More source folders or jars. */
  @Parameter(property = "mutate.sources")
  private @Nullable List<String> sources;

  /** The tests' working directory. */
  @Parameter(property = "mutate.workdir")
  private @Nullable String workdir;

  /** The JVM for the tests. */
  @Parameter(property = "mutate.java")
  private @Nullable String java;

  /** More arguments for that JVM. */
  @Parameter(property = "mutate.jvmArg")
  private @Nullable List<String> jvmArg;

  /** The number of workers. */
  @Parameter(property = "mutate.jobs")
  private @Nullable String jobs;

  /** fast, or full for the slow reference. */
  @Parameter(property = "mutate.isolation")
  private @Nullable String isolation;

  /** Which tests confirm survivors: suite, reaching or none. */
  @Parameter(property = "mutate.confirm")
  private @Nullable String confirm;

  /** Extra time that a test gets under a mutant, such as 5s. */
  @Parameter(property = "mutate.timeout")
  private @Nullable String timeout;

  /** Time for the whole run, such as 10m. */
  @Parameter(property = "mutate.maxTime")
  private @Nullable String maxTime;

  /** For relations, properties and random test orders. */
  @Parameter(property = "mutate.seed")
  private @Nullable String seed;

  /** The output folder. */
  @Parameter(property = "mutate.out")
  private @Nullable String out;

  /** Where verdicts are kept between runs. */
  @Parameter(property = "mutate.history")
  private @Nullable String history;

  /** The reports to write. */
  @Parameter(property = "mutate.format")
  private @Nullable List<String> format;

  /** Which equivalence flags the score trusts. */
  @Parameter(property = "mutate.equivalence")
  private @Nullable String equivalence;

  /** Fails the build below this score, in percent. */
  @Parameter(property = "mutate.minScore")
  private @Nullable String minScore;

  /** Whether a survivor that the last run did not have fails the build. */
  @Parameter(property = "mutate.failOnNewSurvivors")
  private @Nullable Boolean failOnNewSurvivors;

  /** How many mutants may end as errors. */
  @Parameter(property = "mutate.maxErrors")
  private @Nullable String maxErrors;

  /** Those that are set, as arguments. The rest is left to {@code mutate.toml} and the defaults. */
  final List<String> flags() {
    List<String> arguments = new ArrayList<>();
    for (Field field : Flags.class.getDeclaredFields()) {
      String flag = "--" + field.getName().replaceAll("\\p{Lu}", "-$0").toLowerCase(Locale.ROOT);
      Object value = valueOf(field);
      if (value instanceof List<?> list) {
        List<String> items = list.stream().filter(Objects::nonNull).map(String::valueOf).toList();
        // The flag takes one list, where the others repeat.
        boolean isJoined = flag.equals("--operators") && !items.isEmpty();
        (isJoined ? List.of(String.join(",", items)) : items)
            .forEach(item -> arguments.add(flag + "=" + item));
      } else if (value != null) {
        arguments.add(flag + "=" + value);
      }
    }
    return arguments;
  }

  private @Nullable Object valueOf(Field field) {
    try {
      return field.get(this);
    } catch (IllegalAccessException impossible) {
      throw new LinkageError("A class can read its own fields", impossible);
    }
  }
}
