package dev.mutate.runner.inputs;

import dev.mutate.model.Hash;
import dev.mutate.runner.setup.Jars;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/** The files in a jar or folder, and checksums that are the same for either form. */
final class Entries {
  private Entries() {}

  /** By the name that a class loader would be given. A folder's files are read only on demand. */
  static NavigableMap<String, LongSupplier> of(Path root, int release) {
    NavigableMap<String, LongSupplier> entries = new TreeMap<>();
    try {
      if (Files.isDirectory(root)) {
        try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
          files
              .filter(Files::isRegularFile)
              .forEach(
                  file -> entries.put(Places.slashed(root.relativize(file)), () -> checksum(file)));
        }
      } else {
        try (JarFile jar = Jars.open(root, release)) {
          jar.versionedStream()
              .filter(entry -> !entry.isDirectory())
              .forEach(
                  entry -> {
                    long checksum = checksum(entry.getSize(), entry.getCrc());
                    entries.put(entry.getName(), () -> checksum);
                  });
        }
      }
    } catch (IOException | UncheckedIOException expected) {
      // The JVM passes over what it cannot read on a class path.
    }
    // Maven writes the time of the build there.
    entries.keySet().removeIf(name -> name.endsWith("/pom.properties"));
    return entries;
  }

  static long hash(Stream<Map.Entry<String, LongSupplier>> entries) {
    return Hash.inOrder(entries.map(entry -> entry.getKey() + " " + entry.getValue().getAsLong()));
  }

  /** -1 for a file that cannot be read. */
  static long checksum(Path file) {
    try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32())) {
      return checksum(in.transferTo(OutputStream.nullOutputStream()), in.getChecksum().getValue());
    } catch (IOException unreadable) {
      return -1;
    }
  }

  /** Never 0, which stands for absence. */
  private static long checksum(long size, long crc) {
    return ((size + 1) << Integer.SIZE) | crc;
  }
}
