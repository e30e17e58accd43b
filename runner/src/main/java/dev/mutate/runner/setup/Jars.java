package dev.mutate.runner.setup;

import static java.util.Objects.requireNonNull;

import dev.mutate.model.BadInputException;
import java.io.EOFException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Reads and unpacks the user's jars, as a JVM of a given release sees them. */
public final class Jars {
  static final long MAX_UNPACKED_BYTES = 4L << 30;

  private Jars() {}

  public static JarFile open(Path jar, int release) throws IOException {
    return new JarFile(
        jar.toFile(), false, ZipFile.OPEN_READ, Runtime.Version.parse(Integer.toString(release)));
  }

  /** The JVM lets no test join a package of such a jar, though it may join the same in a folder. */
  static boolean isSignedOrSealed(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      return false;
    }
    try (JarFile jar = new JarFile(path.toFile(), false)) {
      Manifest manifest = Objects.requireNonNullElseGet(jar.getManifest(), Manifest::new);
      return jar.stream().anyMatch(entry -> entry.getName().matches("(?i)META-INF/[^/]+\\.SF"))
          || Stream.concat(
                  Stream.of(manifest.getMainAttributes()), manifest.getEntries().values().stream())
              .anyMatch(section -> Boolean.parseBoolean(section.getValue(Attributes.Name.SEALED)));
    }
  }

  /** Unpacks a jar into a new folder. A folder stays where it is. */
  static Path unpack(Path path, int release, Scratch scratch) throws IOException {
    if (Files.isDirectory(path)) {
      return path;
    }
    Path folder = scratch.newFolder("classes");
    try (JarFile jar = open(path, release)) {
      if (jar.stream().mapToDouble(ZipEntry::getSize).sum() > MAX_UNPACKED_BYTES) {
        throw new BadInputException(
            path
                + " unpacks to more than the limit of 4 GB. Unpack it yourself, and give the folder.");
      }
      for (JarEntry entry : jar.versionedStream().toList()) {
        Interrupts.check();
        Path file = folder.resolve(entry.getName()).normalize();
        if (!file.startsWith(folder)) {
          throw new BadInputException(
              path
                  + " has the entry '"
                  + entry.getName()
                  + "', which points outside the jar. Build the jar again.");
        }
        Files.createDirectories(entry.isDirectory() ? file : requireNonNull(file.getParent()));
        if (!entry.isDirectory()) {
          copy(jar, entry, file);
        }
      }
    } catch (ZipException | EOFException | InvalidPathException failure) {
      throw new BadInputException(
          "Cannot unpack "
              + path
              + ": "
              + failure.getMessage()
              + ". Unpack it yourself, and give the folder.",
          failure);
    }
    return folder;
  }

  /** Stops at the stated size, which is the one that the limit was checked against. */
  private static void copy(JarFile jar, JarEntry entry, Path file) throws IOException {
    try (InputStream content = jar.getInputStream(entry);
        FileOutputStream out = new FileOutputStream(file.toFile())) {
      out.getChannel().transferFrom(Channels.newChannel(content), 0, entry.getSize());
    }
  }
}
