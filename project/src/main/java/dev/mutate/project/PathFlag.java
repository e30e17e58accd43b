package dev.mutate.project;

import dev.mutate.model.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** A flag that takes paths, with what to tell the user when one is wrong. */
enum PathFlag {
  CLASSES("Build the project, then give a jar or a folder of classes, such as target/classes."),
  TESTS("Compile the tests, then give their jar or folder, such as target/test-classes."),
  RELATIONS("Compile the plugin, then give its jar or folder."),
  CLASSPATH(
      "Give jars, folders or wildcards such as 'lib/*', separated by '"
          + File.pathSeparator
          + "'."),
  SOURCES("Give a sources jar or a source folder, such as src/main/java."),
  WORKDIR("Give the folder that the tests should run in.");

  private final String wayOut;

  PathFlag(String wayOut) {
    this.wayOut = wayOut;
  }

  /** The paths, absolute and each once, if all are jars or folders. */
  List<Path> check(Stream<Path> given) {
    List<Path> paths = given.map(path -> path.toAbsolutePath().normalize()).distinct().toList();
    paths.forEach(this::checkJarOrFolder);
    return paths;
  }

  /** The path, absolute, if it is a folder. */
  Path folder(Path given) {
    Path path = given.toAbsolutePath().normalize();
    if (!Files.isDirectory(path)) {
      throw bad(path, Files.exists(path) ? "is no folder" : "does not exist");
    }
    return path;
  }

  private void checkJarOrFolder(Path path) {
    if (!Files.exists(path)) {
      throw bad(path, "does not exist");
    }
    if (!Files.isReadable(path)) {
      throw bad(path, "cannot be read: permission denied");
    }
    if (Files.isDirectory(path)) {
      return;
    }
    if (!Files.isRegularFile(path)) {
      throw bad(path, "is neither a jar nor a folder");
    }
    try {
      // Opening reads only the index at the end of the file, which a cut download lacks.
      new ZipFile(path.toFile()).close();
    } catch (IOException e) {
      throw bad(path, "is no jar: " + whyNoJar(path));
    }
  }

  private static String whyNoJar(Path file) {
    if (file.toString().endsWith(".class")) {
      return "it is a single class file, and the folder above its packages is needed";
    }
    return file.toFile().length() == 0
        ? "it is empty"
        : "it is cut short, damaged or another kind of file";
  }

  private BadInputException bad(Path path, String problem) {
    return new BadInputException(
        "--%s: %s %s. %s".formatted(name().toLowerCase(Locale.ROOT), path, problem, wayOut));
  }
}
