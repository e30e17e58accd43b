package dev.mutate.project;

import dev.mutate.model.BadInputException;
import dev.mutate.model.ProjectModule;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A module as the user's flags describe it.
 *
 * @param tests may be empty, where no test is to run
 * @param classPath each as {@code java -cp} takes it
 */
public record GivenPaths(
    List<Path> classes,
    List<Path> tests,
    List<Path> relations,
    List<String> classPath,
    List<Path> sources,
    Path workdir,
    List<String> jvmArgs) {

  /**
   * The module, with absolute paths and wildcards expanded.
   *
   * @throws BadInputException for the first path that is missing or of the wrong kind
   */
  public ProjectModule toModule() {
    List<Path> subject = PathFlag.CLASSES.check(classes.stream());
    return new ProjectModule(
        subject.stream().findFirst().map(Path::getFileName).map(Path::toString).orElse("classes"),
        subject,
        PathFlag.TESTS.check(tests.stream()),
        PathFlag.RELATIONS.check(relations.stream()),
        PathFlag.CLASSPATH.check(classPath.stream().flatMap(GivenPaths::entries)),
        PathFlag.SOURCES.check(sources.stream()),
        PathFlag.WORKDIR.folder(workdir),
        jvmArgs,
        /* testsComeFirst= */ false);
  }

  private static Stream<Path> entries(String classPath) {
    return Stream.of(classPath.split(File.pathSeparator))
        .filter(part -> !part.isEmpty())
        .flatMap(part -> isWildcard(part) ? jarsOf(part).stream() : Stream.of(path(part)));
  }

  private static boolean isWildcard(String part) {
    return part.equals("*") || part.endsWith("/*") || part.endsWith(File.separator + "*");
  }

  /** Sorted, because the JVM leaves the order to the file system and runs must be repeatable. */
  private static List<Path> jarsOf(String wildcard) {
    Path folder = PathFlag.CLASSPATH.folder(path(wildcard.substring(0, wildcard.length() - 1)));
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.toString().endsWith(".jar") || file.toString().endsWith(".JAR"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new BadInputException(
          "--classpath: cannot list " + folder + ". Check the folder's permissions.", e);
    }
  }

  private static Path path(String part) {
    try {
      return Path.of(part);
    } catch (InvalidPathException e) {
      throw new BadInputException(
          "--classpath: '%s' is no valid path (%s). Separate entries with '%s'."
              .formatted(part, e.getReason(), File.pathSeparator),
          e);
    }
  }
}
