package dev.mutate.protocol;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Records of one type, one after another in a file. Each is written in one piece, so what a JVM
 * wrote before it was ended can be read.
 */
public final class RecordFile<T> implements Closeable {
  private final OutputStream out;
  private final Class<T> type;

  /** Opens the file to add to it. Its stream stays open when a thread is interrupted. */
  public RecordFile(Path file, Class<T> type) throws IOException {
    out = new FileOutputStream(file.toFile(), true);
    this.type = type;
  }

  public synchronized void add(T value) {
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      Records.write(value, type, new DataOutputStream(bytes));
      bytes.writeTo(out);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** The whole records of a file; none if there is no such file. */
  public static <T> List<T> read(Path file, Class<T> type) throws IOException {
    List<T> all = new ArrayList<>();
    if (Files.exists(file)) {
      try (DataInputStream in =
          new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(file)))) {
        while (in.available() > 0) {
          all.add(type.cast(Records.read(type, in)));
        }
      } catch (EOFException cutShort) {
        return all;
      }
    }
    return all;
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
