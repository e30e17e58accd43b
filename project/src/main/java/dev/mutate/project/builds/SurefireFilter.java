package dev.mutate.project.builds;

import dev.mutate.model.TestFilter;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads which tests Surefire or Failsafe would choose.
 *
 * @param execution names the goal, its version, and the engines of its provider
 */
record SurefireFilter(Parameters parameters, XmlNode execution) {
  private static final String FAILSAFE_NAMES = "(.*/)?(IT[^/]*|[^/]*(IT|ITCase))\\.class";

  /** One of those that commas separate. A regular expression may hold commas of its own. */
  private static final Pattern ENTRY =
      Pattern.compile("!?\\s*%regex\\[.*?](?=\\s*(,|$))|[^,\\s][^,]*");

  private static final Pattern REGEX = Pattern.compile("%regex\\[(.*)]");

  /**
   * A pattern such as {@code Slots*#merges+splits}, as regular expressions.
   *
   * @param path for a class file's
   * @param methods empty for the whole class
   */
  private record Rule(boolean isInclude, String path, String methods) {
    static Rule of(String entry, boolean isInclude) {
      String text = entry.replaceFirst("^!", "").strip();
      Matcher regex = REGEX.matcher(text);
      String[] parts = ((regex.matches() ? regex.group(1) : text) + "#").split("#", -1);
      boolean isIncluded = isInclude && !entry.startsWith("!");
      if (regex.matches()) {
        return new Rule(isIncluded, parts[0].isEmpty() ? ".*" : parts[0], parts[1]);
      }
      return new Rule(
          isIncluded,
          path(parts[0]),
          Stream.of(parts[1].split("\\+"))
              .map(method -> Wildcards.within(method.strip(), '#'))
              .collect(Collectors.joining("|")));
    }

    /** A class may be named with dots or slashes, and with or without an ending and a package. */
    private static String path(String pattern) {
      String name = pattern.replaceFirst("\\.(java|class|\\*)$", "").replace('.', '/');
      return name.isEmpty() ? ".*" : "(.*/)?" + Wildcards.ant(name) + "(\\.class)?";
    }

    String test() {
      return "(" + path + ")#(" + (methods.isEmpty() ? ".*" : methods) + ")";
    }
  }

  TestFilter read() throws IOException {
    List<Rule> rules = rules();
    List<Rule> includes = rules.stream().filter(Rule::isInclude).toList();
    List<Rule> excludes = rules.stream().filter(rule -> !rule.isInclude()).toList();
    // Nested classes are the default exclude, which any other replaces, even an empty one.
    String start =
        excludes.isEmpty()
                && parameters.configuration().at("excludes").children().isEmpty()
                && parameters.text("test").isEmpty()
            ? TestFilter.NOT_NESTED
            : "";
    List<String> paths =
        includes.isEmpty()
            ? List.of(start + usualNames())
            : includes.stream().map(rule -> start + "(" + rule.path() + ")").toList();
    boolean namesMethods = includes.stream().anyMatch(rule -> !rule.methods().isEmpty());
    return new TestFilter(
        new TestFilter.Choice(
            paths,
            excludes.stream().filter(rule -> rule.methods().isEmpty()).map(Rule::path).toList()),
        new TestFilter.Choice(
            namesMethods ? includes.stream().map(Rule::test).toList() : List.of(),
            excludes.stream().filter(rule -> !rule.methods().isEmpty()).map(Rule::test).toList()),
        new TestFilter.Choice(tags("groups"), tags("excludedGroups")),
        new TestFilter.Choice(engines("include"), engines("exclude")));
  }

  private String usualNames() {
    if (!execution.text("goal").equals("test")) {
      return FAILSAFE_NAMES;
    }
    boolean isBefore220 = execution.text("version").matches("2\\.1?\\d\\b.*");
    return isBefore220 ? TestFilter.USUAL_NAMES.replace("Tests|", "") : TestFilter.USUAL_NAMES;
  }

  private List<String> engines(String kind) {
    return Stream.concat(
            execution.texts(kind + "Engine").stream(),
            parameters.list(kind + "JUnit5Engines").stream())
        .toList();
  }

  private List<Rule> rules() throws IOException {
    if (!parameters.text("test").isEmpty()) {
      return rules(Stream.of(parameters.text("test")), true).toList();
    }
    return Stream.concat(rules(entries("includes"), true), rules(entries("excludes"), false))
        .toList();
  }

  private Stream<String> entries(String parameter) throws IOException {
    return Stream.concat(
        parameters.list(parameter).stream(),
        parameters
            .contentOf(parameter + "File")
            .lines()
            .filter(line -> !line.strip().startsWith("#")));
  }

  private static Stream<Rule> rules(Stream<String> entries, boolean areIncludes) {
    return entries
        .flatMap(text -> ENTRY.matcher(text).results())
        .map(entry -> Rule.of(entry.group().strip(), areIncludes));
  }

  /** For JUnit 4's categories and TestNG's groups, Surefire has operators of its own. */
  private List<String> tags(String parameter) {
    return parameters.list(parameter).stream()
        .map(
            expression ->
                expression
                    .replaceAll("\\.class\\b", "")
                    .replaceAll("\\bAND\\b|&&", "&")
                    .replaceAll("\\bOR\\b|\\|\\|", "|")
                    .replaceAll("\\bNOT\\b", "!"))
        .toList();
  }
}
