package dev.mutate.benchmarks.edits;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A project at one time: its sources, data and libraries, and its options for Mutate. Immutable.
 */
public final class Snapshot {
  static final String MAIN = "src/main/java/";
  static final String TESTS = "src/test/java/";
  static final String LIB = "lib/";
  static final Snapshot EMPTY = new Snapshot(Map.of(), List.of());

  private final Map<String, ProjectFile> files;
  private final List<String> options;

  private Snapshot(Map<String, ProjectFile> files, List<String> options) {
    this.files = files;
    this.options = options;
  }

  /** Reads a project in Maven's layout, and a folder of jars. */
  public static Snapshot read(Path project, Path libraries) throws IOException {
    Map<String, ProjectFile> files = new TreeMap<>();
    for (var folder : Map.of("src/", project.resolve("src"), LIB, libraries).entrySet()) {
      try (Stream<Path> paths = Files.walk(folder.getValue())) {
        for (Path file : paths.filter(Files::isRegularFile).toList()) {
          String path =
              folder.getKey()
                  + folder.getValue().relativize(file).toString().replace(File.separatorChar, '/');
          files.put(path, new ProjectFile(path, Files.readAllBytes(file)));
        }
      }
    }
    return new Snapshot(files, List.of());
  }

  public List<String> options() {
    return options;
  }

  /** In the order of their paths. */
  List<ProjectFile> under(String folder) {
    return files.values().stream().filter(file -> file.path().startsWith(folder)).toList();
  }

  /** The files that the other snapshot lacks, or has in another version. */
  List<ProjectFile> notIn(Snapshot other) {
    return files.values().stream()
        .filter(file -> !file.equals(other.files.get(file.path())))
        .toList();
  }

  Snapshot with(ProjectFile file) {
    return replacing(List.of(), List.of(file));
  }

  Snapshot without(ProjectFile file) {
    return replacing(List.of(file), List.of());
  }

  Snapshot replacing(List<ProjectFile> gone, List<ProjectFile> added) {
    Map<String, ProjectFile> changed = new TreeMap<>(files);
    gone.forEach(file -> changed.remove(file.path()));
    added.forEach(file -> changed.put(file.path(), file));
    return new Snapshot(changed, options);
  }

  Snapshot withOption(String option) {
    return new Snapshot(files, Stream.concat(options.stream(), Stream.of(option)).toList());
  }
}
