package dev.mutate.runner.setup;

import dev.mutate.model.BadInputException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * A file named {@code *.class} in a jar or folder.
 *
 * @param name its path there, without the extension
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record ClassFile(Path root, String name, byte[] bytes) {
  private static final String EXTENSION = ".class";
  private static final int MAX_BYTES = 16 << 20;
  private static final long MAX_TOTAL_BYTES = 256L << 20;

  /** For a message. */
  String where() {
    return name + EXTENSION + " in " + root;
  }

  static List<ClassFile> readAll(List<Path> roots, int release) {
    Reader reader = new Reader();
    for (Path root : roots) {
      try {
        if (Files.isDirectory(root)) {
          reader.readFolder(root);
        } else {
          reader.readJar(root, release);
        }
      } catch (IOException | UncheckedIOException failure) {
        throw new BadInputException(
            "Cannot read " + root + " (" + failure + "). Check that it is whole and readable.",
            failure);
      }
    }
    return reader.files;
  }

  private static final class Reader {
    private final List<ClassFile> files = new ArrayList<>();
    private long totalBytes;

    void readFolder(Path root) throws IOException {
      try (Stream<Path> walk = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
        for (Path file : walk.filter(Files::isRegularFile).toList()) {
          String entry = root.relativize(file).toString().replace(File.separatorChar, '/');
          if (isClass(entry)) {
            try (InputStream content = Files.newInputStream(file)) {
              add(root, entry, content);
            }
          }
        }
      }
    }

    void readJar(Path root, int release) throws IOException {
      try (JarFile jar = Jars.open(root, release)) {
        for (JarEntry entry :
            jar.versionedStream().filter(each -> isClass(each.getName())).toList()) {
          try (InputStream content = jar.getInputStream(entry)) {
            add(root, entry.getName(), content);
          }
        }
      }
    }

    /** macOS leaves a {@code ._Name.class} beside a file in archives and on foreign disks. */
    private static boolean isClass(String entry) {
      return entry.endsWith(EXTENSION)
          && !entry.endsWith("-info" + EXTENSION)
          && !entry.startsWith("META-INF/")
          && !("/" + entry).contains("/._");
    }

    private void add(Path root, String entry, InputStream content) throws IOException {
      Interrupts.check();
      ClassFile file =
          new ClassFile(
              root,
              entry.substring(0, entry.length() - EXTENSION.length()),
              content.readNBytes(MAX_BYTES + 1));
      totalBytes += file.bytes().length;
      if (file.bytes().length > MAX_BYTES) {
        throw new BadInputException(
            file.where()
                + " is past the limit of 16 MB for a class. Move it to a jar on --classpath.");
      }
      if (totalBytes > MAX_TOTAL_BYTES) {
        throw new BadInputException(
            root
                + " takes the class files past the limit of 256 MB. Give libraries with --classpath, or run on one module at a time.");
      }
      files.add(file);
    }
  }
}
