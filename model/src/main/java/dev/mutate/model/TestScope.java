package dev.mutate.model;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Which tests judge the mutants.
 *
 * @param includes empty for Surefire's naming rules
 */
public record TestScope(
    List<Glob> includes, List<Glob> excludes, List<String> includeTags, List<String> excludeTags) {
  private static final Pattern SUREFIRE_NAME =
      Pattern.compile("Test[^$]*|[^$]*(Test|Tests|TestCase)");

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

  /** Whether the test engines should be asked about this class. */
  public boolean hasClass(String className) {
    boolean included =
        includes.isEmpty()
            ? SUREFIRE_NAME.matcher(className.substring(className.lastIndexOf('.') + 1)).matches()
            : includes.stream().anyMatch(glob -> chooses(glob, className));
    return included && excludes.stream().noneMatch(glob -> glob.matchesClass(className));
  }

  /** As in Surefire, a nested class is left to the class around it, unless it is asked for. */
  private static boolean chooses(Glob glob, String className) {
    return glob.matchesClass(className)
        && (!className.contains("$") || glob.toString().contains("$"));
  }
}
