package dev.mutate.benchmarks;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A subject on disk. It is laid out as a Maven project and is the working directory of every run,
 * because some tests open {@code src/test/resources} by a relative path.
 */
record SubjectFolder(Subject subject, Path root) {
  static SubjectFolder download(Subject subject, Path cache)
      throws IOException, InterruptedException {
    Path root = Files.createDirectories(cache.resolve(subject.folderName()));
    SubjectFolder folder = new SubjectFolder(subject, root);
    // The libraries arrive last and all at once, so they mark a folder that is complete.
    if (!Files.exists(folder.lib())) {
      unpack(folder.download("jar", folder.mainJar()), entry -> folder.classes());
      unpack(folder.download("jar:tests", folder.testsJar()), entry -> folder.testClasses());
      unpackSources(
          folder.download("jar:sources", root.resolve("sources.jar")), root.resolve("src/main"));
      unpackSources(
          folder.download("jar:test-sources", root.resolve("test-sources.jar")),
          root.resolve("src/test"));
      folder.download("pom", root.resolve("pom.xml"));
      Maven.downloadLibraries(root);
    }
    return folder;
  }

  /** Builds a new copy of an example, which may have changed since the last one. */
  static SubjectFolder build(Subject subject, Path examples, Path cache)
      throws IOException, InterruptedException {
    Path example = examples.resolve(subject.name());
    Path root =
        Files.createTempDirectory(Files.createDirectories(cache), subject.folderName() + "-");
    Files.copy(example.resolve("pom.xml"), root.resolve("pom.xml"));
    try (Stream<Path> entries = Files.walk(example.resolve("src"))) {
      for (Path entry : entries.toList()) {
        Files.copy(entry, root.resolve(example.relativize(entry)));
      }
    }
    Maven.compile(root);
    Maven.downloadLibraries(root);
    return new SubjectFolder(subject, root);
  }

  private Path download(String type, Path target) throws IOException, InterruptedException {
    return Maven.download(subject.coordinates() + ":" + type, target);
  }

  /** A sources jar mixes what Maven keeps apart. */
  static void unpackSources(Path jar, Path sourceSet) throws IOException {
    unpack(jar, entry -> sourceSet.resolve(entry.endsWith(".java") ? "java" : "resources"));
  }

  private static void unpack(Path jar, Function<String, Path> folderOfEntry) throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(jar);
        Stream<Path> entries = Files.walk(zip.getPath(""))) {
      for (Path entry : entries.filter(Files::isRegularFile).toList()) {
        Path target = folderOfEntry.apply(entry.toString()).resolve(entry.toString());
        Files.createDirectories(target.getParent());
        Files.copy(entry, target, StandardCopyOption.REPLACE_EXISTING);
      }
    }
  }

  Path mainJar() {
    return root.resolve("main.jar");
  }

  Path testsJar() {
    return root.resolve("tests.jar");
  }

  Path classes() {
    return root.resolve("target/classes");
  }

  Path testClasses() {
    return root.resolve("target/test-classes");
  }

  Path sources() {
    return root.resolve("src/main/java");
  }

  Path lib() {
    return root.resolve("lib");
  }

  List<Path> libraries() throws IOException {
    try (Stream<Path> jars = Files.list(lib())) {
      return jars.sorted().toList();
    }
  }

  /** An empty folder for the results and the log of one run. */
  Path newRunFolder(String tool) throws IOException {
    return Files.createTempDirectory(Files.createDirectories(root.resolve("runs")), tool + "-");
  }
}
