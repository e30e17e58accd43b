package dev.mutate.project.builds;

import dev.mutate.model.BadInputException;
import dev.mutate.model.TestFilter;
import dev.mutate.model.TestTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * TestNG's suite files, which replace the build's includes and excludes.
 *
 * @param suites their roots
 */
record SuiteFiles(List<XmlNode> suites) {
  /** With those that they name. */
  static SuiteFiles read(List<Path> files) throws IOException {
    List<XmlNode> suites = new ArrayList<>();
    List<Path> all = new ArrayList<>(files);
    for (int next = 0; next < all.size(); next++) {
      Path file = all.get(next);
      XmlNode suite =
          (Files.isRegularFile(file) ? XmlNode.read(file) : Optional.<XmlNode>empty())
              .orElseThrow(
                  () ->
                      new BadInputException(
                          "The TestNG suite "
                              + file
                              + " is missing, or is no XML. Mend it or the build."));
      suites.add(suite);
      suite.texts("suite-files/suite-file/@path").stream()
          .map(path -> file.resolveSibling(path).normalize())
          .filter(named -> !all.contains(named))
          .forEach(all::add);
    }
    return new SuiteFiles(suites);
  }

  /** The build's run of tests, as these files change it. */
  BuiltModule.Suite applyTo(BuiltModule.Suite build) {
    if (suites.isEmpty()) {
      return build;
    }
    TestTask task = build.task();
    return new BuiltModule.Suite(
        build.name(),
        build.tests(),
        build.classPath(),
        build.workdir(),
        Stream.concat(jvmArgs(), build.jvmArgs().stream()).toList(),
        new TestTask(
            filter(task.filter()),
            task.variables(),
            task.hiddenVariables(),
            task.java(),
            task.classesPerJvm(),
            task.modulePath()));
  }

  /** TestNG looks for a parameter among the system properties too. */
  private Stream<String> jvmArgs() {
    return Stream.concat(all("parameter"), all("test/parameter"))
        .map(each -> "-D" + each.text("@name") + "=" + each.text("@value"));
  }

  /** All that some {@code test} element chooses. */
  private TestFilter filter(TestFilter build) {
    List<String> classes = new ArrayList<>();
    List<String> includes = new ArrayList<>();
    List<String> excludes = new ArrayList<>();
    for (XmlNode type : all("test/classes/class").toList()) {
      String path = Pattern.quote(type.text("@name").strip().replace('.', '/') + ".class");
      List<String> methods = type.texts("methods/include/@name");
      classes.add(path);
      includes.add(path + "#(" + (methods.isEmpty() ? ".*" : String.join("|", methods)) + ")");
      type.texts("methods/exclude/@name")
          .forEach(method -> excludes.add(path + "#(" + method + ")"));
    }
    Stream.concat(all("packages/package/@name"), all("test/packages/package/@name"))
        .map(name -> name.text().strip().replace('.', '/').replaceFirst("\\*$", "**/*"))
        .map(
            folder ->
                TestFilter.NOT_NESTED
                    + Wildcards.ant(folder.endsWith("*") ? folder : folder + "/*"))
        .forEach(
            path -> {
              classes.add(path);
              includes.add(path + "#.*");
            });
    return new TestFilter(
        new TestFilter.Choice(classes, List.of()),
        new TestFilter.Choice(includes, excludes),
        groups(build.tags()),
        build.engines());
  }

  /** A test runs if the groups of some {@code test} element let it, and those of its suite. */
  private TestFilter.Choice groups(TestFilter.Choice build) {
    List<String> ways =
        suites.stream()
            .flatMap(suite -> suite.all("test").stream().map(test -> condition(suite, test)))
            .toList();
    boolean leavesAll = ways.contains("") || !build.includes().isEmpty();
    return leavesAll ? build : new TestFilter.Choice(ways, build.excludes());
  }

  private static String condition(XmlNode suite, XmlNode test) {
    Function<String, List<String>> groups =
        kind ->
            Stream.of(suite, test)
                .flatMap(each -> each.texts("groups/run/" + kind + "/@name").stream())
                .toList();
    List<String> included = groups.apply("include");
    return Stream.concat(
            included.isEmpty() ? Stream.empty() : Stream.of("(" + String.join("|", included) + ")"),
            groups.apply("exclude").stream().map(group -> "!" + group))
        .collect(Collectors.joining("&"));
  }

  private Stream<XmlNode> all(String path) {
    return suites.stream().flatMap(suite -> suite.all(path).stream());
  }
}
