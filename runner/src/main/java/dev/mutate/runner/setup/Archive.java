package dev.mutate.runner.setup;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * The classes that a worker's agent swaps in. They are woven here once, and not in the agent, since
 * a run starts many JVMs.
 *
 * @param probes how many probes the classes use
 */
public record Archive(Path file, int probes) {

  /** Writes an archive, in the form that the agent reads. */
  static final class Writer implements Closeable {
    private final Path file;
    private final ZipOutputStream zip;

    Writer(Scratch scratch) throws IOException {
      file = scratch.newFolder("woven").resolve("classes.zip");
      zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
      zip.setLevel(Deflater.NO_COMPRESSION);
    }

    void add(String name, byte[] original, byte[] replacement) throws IOException {
      CRC32 checksum = new CRC32();
      checksum.update(original);
      ZipEntry entry = new ZipEntry(name);
      entry.setComment(Long.toString(checksum.getValue()));
      zip.putNextEntry(entry);
      zip.write(replacement);
    }

    Archive archive(int probes) {
      return new Archive(file, probes);
    }

    @Override
    public void close() throws IOException {
      zip.close();
    }
  }

  /** An archive that leaves every class as it is. */
  public static Archive empty(Scratch scratch) throws IOException {
    try (Writer writer = new Writer(scratch)) {
      return writer.archive(0);
    }
  }
}
