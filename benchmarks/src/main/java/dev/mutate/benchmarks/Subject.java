package dev.mutate.benchmarks;

import java.util.Iterator;
import java.util.List;
import picocli.CommandLine.TypeConversionException;

/**
 * A released library that ships its tests, or one of our examples.
 *
 * @param glob the classes to mutate, and the test classes to run
 * @param excludedTests globs of test classes to leave out
 */
record Subject(String name, String coordinates, String glob, List<String> excludedTests) {
  private static final List<Subject> ALL =
      List.of(
          new Subject(
              "commons-cli",
              "commons-cli:commons-cli:1.11.0",
              "org.apache.commons.cli.*",
              List.of()),
          new Subject(
              "commons-text",
              "org.apache.commons:commons-text:1.15.0",
              "org.apache.commons.text.similarity.*",
              List.of()),
          new Subject(
              "commons-csv",
              "org.apache.commons:commons-csv:1.14.1",
              "org.apache.commons.csv.*",
              List.of("*PerformanceTest")),
          new Subject(
              "commons-codec",
              "commons-codec:commons-codec:1.20.0",
              "org.apache.commons.codec.language.*",
              List.of("*PerformanceTest")),
          new Subject(
              "commons-cli-1.5",
              "commons-cli:commons-cli:1.5.0",
              "org.apache.commons.cli.*",
              List.of()));

  static Subject named(String name) {
    return ALL.stream()
        .filter(subject -> subject.name.equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new TypeConversionException(
                    "'"
                        + name
                        + "' is no subject. Choose from "
                        + String.join(", ", new Names())
                        + "."));
  }

  /** The artifact and its version, so that a change of version never meets an old download. */
  String folderName() {
    return coordinates.substring(coordinates.indexOf(':') + 1).replace(':', '-');
  }

  Subject inVersion(String version) {
    return new Subject(name, coordinates.replaceFirst("[^:]+$", version), glob, excludedTests);
  }

  String title() {
    return name + " (" + coordinates + ")";
  }

  /** The names, in the form that picocli lists in its help. */
  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return ALL.stream().map(Subject::name).iterator();
    }
  }
}
