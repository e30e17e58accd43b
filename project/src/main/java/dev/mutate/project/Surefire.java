package dev.mutate.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How Surefire would start a project's test JVM.
 *
 * @param properties the values of placeholders that Maven leaves for the plugin to fill
 */
record Surefire(PomElement configuration, Map<String, String> properties, Path project) {
  private static final Pattern PLACEHOLDER = Pattern.compile("[$@]\\{([^}]+)}");
  private static final Pattern ARGUMENT = Pattern.compile("(?:[^\\s\"']++|\"[^\"]*\"|'[^']*')++");
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");

  /** JaCoCo's agent would rewrite the woven classes, and overwrite the user's coverage data. */
  private static final Pattern JACOCO =
      Pattern.compile("-javaagent:[^=]*jacoco[^=/\\\\]*\\.jar(=.*)?");

  static Surefire of(EffectivePom pom) {
    PomElement plugin = pom.root().plugin("maven-surefire-plugin");
    // In an effective POM, an execution's configuration already includes its plugin's.
    PomElement execution = plugin.with("executions/execution", "id", "default-test").orElse(plugin);
    Map<String, String> properties = pom.properties();
    properties.put("surefire.forkNumber", "1");
    return new Surefire(execution.at("configuration"), properties, pom.project());
  }

  List<String> jvmArgs() {
    List<String> arguments = new ArrayList<>();
    ARGUMENT
        .matcher(fill(argLine(), properties))
        .results()
        .map(argument -> QUOTED.matcher(argument.group()).replaceAll("$1$2"))
        .filter(argument -> !argument.isEmpty() && !JACOCO.matcher(argument).matches())
        .forEach(arguments::add);
    arguments.add("-Dbasedir=" + project);
    configuration
        .at("systemPropertyVariables")
        .toMap()
        .forEach((name, value) -> arguments.add("-D" + name + "=" + fill(value, properties)));
    return arguments;
  }

  private String argLine() {
    String configured = configuration.at("argLine").text();
    return configured.isEmpty() ? "${argLine}" : configured;
  }

  Path workdir() {
    return project
        .resolve(fill(configuration.at("workingDirectory").text(), properties))
        .normalize();
  }

  /** The POM's settings that can change which tests run or pass, and that are not carried over. */
  List<String> ignoredSettings() {
    return Stream.of(
            "includes",
            "excludes",
            "groups",
            "excludedGroups",
            "environmentVariables",
            "systemProperties",
            "systemPropertiesFile",
            "additionalClasspathElements",
            "classpathDependencyExcludes")
        .filter(setting -> !configuration.at(setting).isEmpty())
        .toList();
  }

  /** A placeholder without a value is for a plugin that did not run, and stands for nothing. */
  private static String fill(String text, Map<String, String> values) {
    return PLACEHOLDER
        .matcher(text)
        .replaceAll(
            placeholder -> {
              // Without itself, since the argLine property often holds @{argLine}.
              Map<String, String> others = new HashMap<>(values);
              String value = others.remove(placeholder.group(1));
              return value == null ? "" : Matcher.quoteReplacement(fill(value, others));
            });
  }
}
