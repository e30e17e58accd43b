package dev.mutate.model;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Which tests the user chooses. Includes replace those of a build, and excludes add to its own.
 *
 * @param includes empty for the build's
 */
public record TestScope(
    List<Glob> includes, List<Glob> excludes, List<String> includeTags, List<String> excludeTags) {
  /** Leaves the choice to the build. */
  public static final TestScope ALL = new TestScope(List.of(), List.of(), List.of(), List.of());

  public TestScope {
    includes = List.copyOf(includes);
    excludes = List.copyOf(excludes);
    includeTags = List.copyOf(includeTags);
    excludeTags = List.copyOf(excludeTags);
    for (Glob glob : Stream.concat(includes.stream(), excludes.stream()).toList()) {
      if (glob.namesMethods()) {
        throw new BadInputException(
            "Tests are chosen by class, but '"
                + glob
                + "' names a method. Drop the part from the #, or choose by tag.");
      }
    }
  }

  /** Says by its name whether the test engines should be asked about a class. */
  public Predicate<String> classes(TestFilter build) {
    Predicate<String> inBuild =
        (includes.isEmpty() ? build.classes() : build.classes().widened()).matcher();
    return name ->
        inBuild.test(name.replace('.', '/') + ".class")
            && (includes.isEmpty() || includes.stream().anyMatch(glob -> chooses(glob, name)))
            && excludes.stream().noneMatch(glob -> glob.matchesClass(name));
  }

  /** The patterns for single tests. */
  public TestFilter.Choice tests(TestFilter build) {
    return includes.isEmpty() ? build.tests() : build.tests().widened();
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
