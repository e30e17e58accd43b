package dev.mutate.project.builds;

import dev.mutate.model.TestFilter;
import dev.mutate.model.TestTask;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How one Gradle task would run a module's tests.
 *
 * @param archives the folders that each of the build's jars is made of
 */
record GradleTask(XmlNode module, XmlNode task, Map<Path, List<Path>> archives) {
  /** Gradle offers every class to the engines, except anonymous and local ones. */
  private static final String NAMED = "(?!.*\\$\\d|module-info|.*package-info)";

  /** Any text, which does not end within the ending of a class's path. */
  private static final String ANY = "(?:[^.]|\\.class#)*";

  BuiltModule.Suite suite() throws IOException {
    Path folder = Path.of(module.text("folder"));
    List<List<Path>> entries =
        task.files("entry", folder).stream()
            .map(entry -> archives.getOrDefault(entry, List.of(entry)))
            .toList();
    List<Path> classPath = entries.stream().flatMap(List::stream).distinct().toList();
    List<Path> tests = task.files("tests", folder);
    BuiltModule.Suite suite =
        new BuiltModule.Suite(
            task.text("id"),
            tests,
            classPath,
            Path.of(task.text("workdir")),
            jvmArgs(),
            new TestTask(
                filter(),
                task.pairs("variable"),
                task.texts("hiddenVariable"),
                task.files("java", folder).stream().findFirst().orElse(null),
                (int) Math.min(Long.parseLong(task.text("forkEvery")), Integer.MAX_VALUE),
                task.text("infersModules").equals("true")
                    ? new Modules(entries).forTests(tests, List.of())
                    : TestTask.ModulePath.NONE));
    return SuiteFiles.read(task.files("suiteFile", folder)).applyTo(suite);
  }

  /** They switch assertions on if the task does. */
  private List<String> jvmArgs() {
    return Stream.concat(Stream.of("-da"), task.texts("jvmArg").stream())
        .filter(argument -> !argument.startsWith("-Dorg.gradle.internal."))
        .toList();
  }

  private TestFilter filter() {
    List<String> includes = patterns("include", pattern -> NAMED + Wildcards.ant(pattern));
    return new TestFilter(
        new TestFilter.Choice(
            includes.isEmpty() ? List.of(NAMED + ".*") : includes,
            // An exclude that matches a folder takes all that is in it.
            patterns("exclude", pattern -> Wildcards.ant(pattern) + "(/.*)?")),
        new TestFilter.Choice(
            patterns("includeTest", GradleTask::test), patterns("excludeTest", GradleTask::test)),
        new TestFilter.Choice(task.texts("includeTag"), task.texts("excludeTag")),
        new TestFilter.Choice(task.texts("includeEngine"), task.texts("excludeEngine")));
  }

  private List<String> patterns(String element, UnaryOperator<String> regex) {
    return task.texts(element).stream().map(regex).toList();
  }

  /**
   * A filter matches a class, or a class and a method after a dot. One that starts with a capital
   * leaves out the package.
   */
  private static String test(String filter) {
    String body =
        Stream.of(filter.split("\\*", -1))
            .map(
                part ->
                    Stream.of(part.split("\\.", -1))
                        .map(Pattern::quote)
                        .collect(Collectors.joining("(/|\\.class#)")))
            .collect(Collectors.joining(ANY));
    return (filter.matches("\\p{Lu}.*") ? "(.*/)?" : "") + body + "(\\.class#.*)?";
  }
}
