package dev.mutate.project.builds;

import dev.mutate.model.Progress;
import dev.mutate.model.TestTask;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How one execution of Surefire or Failsafe would run a module's tests. */
final class Surefire {
  private static final Pattern UNFILLED = Pattern.compile("[$@]\\{[^}]+}");
  private static final Pattern ARGUMENT = Pattern.compile("(?:[^\\s\"']++|\"[^\"]*\"|'[^']*')++");
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");

  /** The properties that we give Maven, or that are meant for our plugin. */
  private static final Pattern OUR_PROPERTY =
      Pattern.compile("mutate\\..*|maven\\.ext\\.class\\.path|(jacoco|rat)\\.skip|skip(Tests|ITs)");

  /** Surefire sets properties once the JVM runs, when it has read these already. */
  private static final Pattern TOO_LATE =
      Pattern.compile(
          "file\\.encoding|line\\.separator|java\\.library\\.path|user\\.(language|country|region|variant|dir)");

  private static final Pattern VERSION_WITHOUT_MODULES = Pattern.compile("2\\.(1?\\d|20)\\b.*");

  private final XmlNode module;
  private final XmlNode execution;
  private final Parameters parameters;

  Surefire(XmlNode module, XmlNode execution) {
    this.module = module;
    this.execution = execution;
    parameters = new Parameters(execution.at("configuration"), Path.of(module.text("folder")));
  }

  /** Empty if the build skips these tests. */
  Optional<BuiltModule.Suite> suite(Progress progress) throws IOException {
    String label = module.text("name") + " (" + execution.text("id") + ")";
    Optional<String> skip =
        Stream.of("skip", "skipTests", "skipExec", "skipITs")
            .filter(name -> parameters.is(name, "true"))
            .findFirst();
    if (skip.isPresent()) {
      progress.note("The build skips the tests of " + label + ": " + skip.get() + " is true.");
      return Optional.empty();
    }
    List<Path> suiteFiles =
        parameters.text("test").isEmpty()
            ? parameters.list("suiteXmlFiles").stream().map(parameters::resolve).toList()
            : List.of();
    return Optional.of(SuiteFiles.read(suiteFiles).applyTo(configured()));
  }

  private BuiltModule.Suite configured() throws IOException {
    Path tests = parameters.file("testClassesDirectory").orElseThrow();
    Path classes = parameters.file("classesDirectory").orElse(Path.of(module.text("classes")));
    List<Path> classPath = Stream.concat(Stream.of(tests, classes), libraries()).toList();
    return new BuiltModule.Suite(
        execution.text("goal").equals("test")
            ? execution.text("id")
            : "failsafe " + execution.text("id"),
        Stream.concat(Stream.of(tests), paths(dependenciesNamedBy("dependenciesToScan"))).toList(),
        classPath,
        parameters.file("workingDirectory").orElse(parameters.folder()),
        jvmArgs(),
        new TestTask(
            new SurefireFilter(parameters, execution).read(),
            parameters.map("environmentVariables"),
            parameters.list("excludedEnvironmentVariables"),
            java(),
            startsAJvmForEachClass() ? 1 : 0,
            usesModules()
                ? new Modules(classPath.stream().map(List::of).toList())
                    .forTests(List.of(tests), List.of(classes))
                : TestTask.ModulePath.NONE));
  }

  private @Nullable Path java() {
    String java =
        parameters.text("jvm").isEmpty() ? execution.text("java") : parameters.text("jvm");
    return java.isEmpty() ? null : Path.of(java);
  }

  private boolean startsAJvmForEachClass() {
    return parameters.text("forkMode").matches("(?i)always|pertest")
        || (parameters.is("reuseForks", "false") && !parameters.is("forkCount", "0"));
  }

  private boolean usesModules() {
    return !parameters.is("useModulePath", "false")
        && !parameters.is("forkCount", "0")
        && !VERSION_WITHOUT_MODULES.matcher(execution.text("version")).matches();
  }

  private Stream<Path> libraries() {
    List<XmlNode> excluded = dependenciesNamedBy("classpathDependencyExcludes");
    List<String> scopes =
        switch (parameters.text("classpathDependencyScopeExclude")) {
          case "compile" -> List.of("compile", "provided", "system");
          case "runtime" -> List.of("compile", "runtime");
          case "compile+runtime" -> List.of("compile", "provided", "system", "runtime");
          case "runtime+system" -> List.of("compile", "runtime", "system");
          default -> List.of();
        };
    return Stream.of(
            module.files("framework", parameters.folder()).stream(),
            paths(
                module.all("dependency").stream()
                    .filter(
                        each -> !excluded.contains(each) && !scopes.contains(each.text("scope")))
                    .toList()),
            parameters.list("additionalClasspathElements").stream().map(parameters::resolve))
        .flatMap(entries -> entries);
  }

  /** A pattern is the start of {@code group:artifact:type[:classifier]:version}, with wildcards. */
  private List<XmlNode> dependenciesNamedBy(String parameter) {
    List<Pattern> patterns =
        parameters.list(parameter).stream()
            .map(each -> Pattern.compile(Wildcards.within(each, ':') + "(:.*)?"))
            .toList();
    return module.all("dependency").stream()
        .filter(
            each ->
                patterns.stream().anyMatch(pattern -> pattern.matcher(each.text("id")).matches()))
        .toList();
  }

  private static Stream<Path> paths(List<XmlNode> dependencies) {
    return dependencies.stream().map(each -> Path.of(each.text("path")));
  }

  private List<String> jvmArgs() throws IOException {
    List<String> arguments = new ArrayList<>();
    if (parameters.is("enableAssertions", "false")) {
      arguments.add("-da");
    }
    // A placeholder without a value is for a plugin that did not run, and stands for nothing.
    ARGUMENT
        .matcher(UNFILLED.matcher(parameters.text("argLine")).replaceAll(""))
        .results()
        .map(argument -> QUOTED.matcher(argument.group()).replaceAll("$1$2"))
        .filter(argument -> !argument.isEmpty())
        .forEach(arguments::add);
    systemProperties().forEach((name, value) -> arguments.add("-D" + name + "=" + value));
    return arguments;
  }

  /** In Surefire's order: a later one wins. */
  private Map<String, String> systemProperties() throws IOException {
    Map<String, String> all = new TreeMap<>(parameters.map("systemProperties"));
    all.putAll(loaded(parameters.contentOf("systemPropertiesFile")));
    all.putAll(parameters.map("systemPropertyVariables"));
    module
        .pairs("property")
        .forEach(
            (name, value) -> {
              if (!OUR_PROPERTY.matcher(name).matches()) {
                all.put(name, value);
              }
            });
    // JUnit looks for its parameters among the system properties too.
    all.putAll(loaded(parameters.map("properties").getOrDefault("configurationParameters", "")));
    all.keySet().removeIf(TOO_LATE.asMatchPredicate());
    all.put("basedir", parameters.folder().toString());
    all.put("localRepository", module.text("repository"));
    return all;
  }

  private static Map<String, String> loaded(String text) throws IOException {
    Properties properties = new Properties();
    properties.load(new StringReader(text));
    return properties.stringPropertyNames().stream()
        .collect(Collectors.toMap(name -> name, properties::getProperty));
  }
}
