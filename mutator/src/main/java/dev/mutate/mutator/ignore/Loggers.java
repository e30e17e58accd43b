package dev.mutate.mutator.ignore;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The methods of logging frameworks. Those that set up levels, handlers or context are not here.
 */
final class Loggers {
  /** What a method is for. */
  enum Role {
    /** Writes a message, or builds one. */
    WRITE,
    LEVEL_CHECK,
    /** Gives the logger of some name. */
    LOOKUP
  }

  record Call(String framework, Role role) {}

  private record Api(String framework, Pattern writers) {}

  /** JBoss Logging adds {@code f} or {@code v} to a level, and Kotlin {@code $default}. */
  private static final Pattern LOGGER =
      Pattern.compile(
          "((trace|debug|info|warn|error|fatal|log)[fv]?|severe|warning|config|fine[r]?|finest"
              + "|logp|logrb|entering|exiting|entry|exit|traceEntry|traceExit|throwing|catching"
              + "|printf|l7dlog|assertLog|always|at([A-Z]\\w+)?|tags?)(\\$default)?");

  private static final Pattern BUILDER = Pattern.compile("(?!get)\\w+");
  private static final Pattern ANDROID = Pattern.compile("[vdiwe]|wtf|println");
  private static final Pattern NO_WRITERS = Pattern.compile("");
  private static final Pattern LEVEL_CHECK = Pattern.compile("is\\w*Enabled\\w*|isLoggable");
  private static final Pattern LOOKUP = Pattern.compile("get(Logger|Log|FormatterLogger)|logger");

  private static final Map<String, Api> BY_CLASS = new HashMap<>();

  static {
    add("SLF4J", LOGGER, "org/slf4j/", "Logger", "ext/XLogger", "spi/LocationAwareLogger");
    add("SLF4J", LOGGER, "ch/qos/logback/classic/", "Logger");
    add("SLF4J", BUILDER, "org/slf4j/spi/", "LoggingEventBuilder");
    add("SLF4J", NO_WRITERS, "org/slf4j/", "LoggerFactory");
    add("Log4j", LOGGER, "org/apache/log4j/", "Logger", "Category", "LogManager");
    add("Log4j", LOGGER, "org/apache/logging/log4j/", "Logger", "spi/ExtendedLogger");
    add("Log4j", LOGGER, "org/apache/logging/log4j/", "core/Logger", "LogManager");
    add("Log4j", BUILDER, "org/apache/logging/log4j/", "LogBuilder");
    add("java.util.logging", LOGGER, "java/util/logging/", "Logger");
    add("System.Logger", LOGGER, "java/lang/", "System$Logger");
    add("System.Logger", NO_WRITERS, "java/lang/", "System");
    add("Commons Logging", LOGGER, "org/apache/commons/logging/", "Log", "LogFactory");
    String flogger = "com/google/common/flogger/";
    add("Flogger", LOGGER, flogger, "FluentLogger", "GoogleLogger", "AbstractLogger");
    add("Flogger", BUILDER, flogger, "FluentLogger$Api", "GoogleLogger$Api", "LazyArgs");
    add("Flogger", BUILDER, flogger, "LoggingApi", "GoogleLoggingApi");
    add("JBoss Logging", LOGGER, "org/jboss/logging/", "Logger", "BasicLogger");
    add("tinylog", LOGGER, "org/", "tinylog/Logger", "tinylog/TaggedLogger", "pmw/tinylog/Logger");
    String kotlin = "io/github/oshai/kotlinlogging/";
    add("kotlin-logging", LOGGER, kotlin, "KLogger", "KLogger$DefaultImpls", "KotlinLogging");
    add("kotlin-logging", BUILDER, kotlin, "KLoggingEventBuilder");
    add("kotlin-logging", LOGGER, "mu/", "KLogger", "KotlinLogging");
    add("Android's Log", ANDROID, "android/util/", "Log");
  }

  private Loggers() {}

  private static void add(String framework, Pattern writers, String prefix, String... classes) {
    for (String name : classes) {
      BY_CLASS.put(prefix + name, new Api(framework, writers));
    }
  }

  static Optional<Call> call(String owner, String name) {
    Api api = BY_CLASS.get(owner);
    if (api == null) {
      return Optional.empty();
    }
    if (LEVEL_CHECK.matcher(name).matches()) {
      return Optional.of(new Call(api.framework(), Role.LEVEL_CHECK));
    }
    if (LOOKUP.matcher(name).matches()) {
      return Optional.of(new Call(api.framework(), Role.LOOKUP));
    }
    return Optional.of(new Call(api.framework(), Role.WRITE))
        .filter(call -> api.writers().matcher(name).matches());
  }
}
