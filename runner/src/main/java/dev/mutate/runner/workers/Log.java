package dev.mutate.runner.workers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;

/** One job's log file. Past its limit output is dropped, so no test can fill the disk. */
final class Log extends OutputStream {
  private static final int MAX_BYTES = 8 << 20;

  private final Path file;
  private final OutputStream out;
  private int written;

  Log(Path file) throws IOException {
    this.file = file;
    Files.createDirectories(requireNonNull(file.getParent()));
    out = new FileOutputStream(file.toFile());
  }

  Path file() {
    return file;
  }

  /**
   * Keeps a process's output flowing, so that it never blocks on a full pipe.
   *
   * @return the start of the output, once it has ended
   */
  CompletableFuture<String> drain(Process process) {
    CompletableFuture<String> start = new CompletableFuture<>();
    Thread thread =
        new Thread(
            () -> {
              byte[] head = {};
              try (InputStream output = process.getInputStream()) {
                byte[] buffer = new byte[1 << 16];
                for (int count = output.read(buffer); count >= 0; count = output.read(buffer)) {
                  head =
                      head.length < 500
                          ? ByteBuffer.allocate(head.length + count)
                              .put(head)
                              .put(buffer, 0, count)
                              .array()
                          : head;
                  write(buffer, 0, count);
                }
              } catch (IOException expected) {
                // The process was ended.
              } finally {
                start.complete(new String(head, Charset.defaultCharset()));
              }
            },
            "mutate-log");
    thread.setDaemon(true);
    thread.start();
    return start;
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
    if (written < MAX_BYTES) {
      written += length;
      out.write(bytes, offset, length);
      if (written >= MAX_BYTES) {
        out.write("\n[Mutate dropped the output past 8 MB.]\n".getBytes(UTF_8));
      }
    }
  }

  @Override
  public void write(int oneByte) throws IOException {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
