package dev.mutate.model;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Which tests the user chooses. Includes replace those of a build, and excludes add to its own.
 *
 * @param includes empty for the build's
 * @param only if not empty, no other tests run
 */
public record TestScope(
    List<Glob> includes,
    List<Glob> excludes,
    List<String> includeTags,
    List<String> excludeTags,
    List<TestName> only) {
  /** Leaves the choice to the build. */
  public static final TestScope ALL =
      new TestScope(List.of(), List.of(), List.of(), List.of(), List.of());

  public TestScope {
    includes = List.copyOf(includes);
    excludes = List.copyOf(excludes);
    includeTags = List.copyOf(includeTags);
    excludeTags = List.copyOf(excludeTags);
    only = List.copyOf(only);
    for (Glob glob : Stream.concat(includes.stream(), excludes.stream()).toList()) {
      if (glob.namesMethods()) {
        throw new BadInputException(
            "Tests are chosen by class, but '"
                + glob
                + "' names a method. Drop the part from the #, or choose by tag.");
      }
    }
  }

  public TestScope(
      List<Glob> includes,
      List<Glob> excludes,
      List<String> includeTags,
      List<String> excludeTags) {
    this(includes, excludes, includeTags, excludeTags, List.of());
  }

  /** Says by its name whether the test engines should be asked about a class. */
  public Predicate<String> classes(TestFilter build) {
    Predicate<String> inBuild =
        (includes.isEmpty() ? build.classes() : build.classes().widened()).matcher();
    return name ->
        inBuild.test(name.replace('.', '/') + ".class")
            && (includes.isEmpty() || includes.stream().anyMatch(glob -> chooses(glob, name)))
            && (only.isEmpty() || only.stream().anyMatch(test -> test.isIn(name)))
            && excludes.stream().noneMatch(glob -> glob.matchesClass(name));
  }

  /** The patterns for single tests. */
  public TestFilter.Choice tests(TestFilter build) {
    if (!only.isEmpty()) {
      return new TestFilter.Choice(listed(), build.tests().excludes());
    }
    return includes.isEmpty() ? build.tests() : build.tests().widened();
  }

  /** One pattern for each class, since every test is matched against all of them. */
  private List<String> listed() {
    Map<String, Set<String>> methods = new TreeMap<>();
    for (TestName test : only) {
      methods
          .computeIfAbsent(test.className().replace('.', '/') + ".class#", key -> new TreeSet<>())
          .add(test.isClass() ? ".*" : Pattern.quote(test.method()));
    }
    return methods.entrySet().stream()
        .map(type -> Pattern.quote(type.getKey()) + "(" + String.join("|", type.getValue()) + ")")
        .toList();
  }

  /** A tag that the user asks for runs even if the build leaves it out. */
  public TestFilter.Choice tags(TestFilter build) {
    return new TestFilter.Choice(
        includeTags.isEmpty() ? build.tags().includes() : includeTags,
        Stream.concat(
                build.tags().excludes().stream().filter(tag -> !includeTags.contains(tag)),
                excludeTags.stream())
            .toList());
  }

  /** As in Surefire, a nested class is left to the class around it, unless it is asked for. */
  private static boolean chooses(Glob glob, String className) {
    return glob.matchesClass(className)
        && (!className.contains("$") || glob.toString().contains("$"));
  }
}
