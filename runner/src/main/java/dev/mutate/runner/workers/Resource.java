package dev.mutate.runner.workers;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** A file or a port outside the JVM, by the name that the agent gives it. */
public record Resource(String name) {
  private static final String FILE = "file ";
  private static final String PORT = "port ";
  private static final String DOOMED = "delete on exit ";

  /**
   * The file that a note of {@code deleteOnExit} is about. Workers are halted, so that is our job.
   */
  public static Optional<Resource> doomedBy(String note) {
    return note.startsWith(DOOMED)
        ? Optional.of(new Resource(FILE + note.substring(DOOMED.length())))
        : Optional.empty();
  }

  /** Deletes what a worker would on exit, were it not halted. */
  public static void deleteDoomed(Stream<String> notes) {
    notes
        .flatMap(note -> doomedBy(note).flatMap(Resource::file).stream())
        .sorted(Comparator.reverseOrder())
        .forEach(file -> file.toFile().delete());
  }

  public static Resource of(Path file) {
    return new Resource(FILE + file);
  }

  public boolean isPort() {
    return name.startsWith(PORT);
  }

  public Optional<Path> file() {
    return name.startsWith(FILE)
        ? Optional.of(Path.of(name.substring(FILE.length())))
        : Optional.empty();
  }

  /** Whether some process has the port bound, or the file locked. */
  public boolean isHeld() {
    return isPort()
        ? isBound(Integer.parseInt(name.substring(PORT.length())))
        : file().filter(Files::isRegularFile).filter(Resource::isLocked).isPresent();
  }

  /** Binds without listening, so nobody can connect. */
  private static boolean isBound(int port) {
    try (Socket tcp = new Socket();
        DatagramSocket udp = new DatagramSocket(null)) {
      // Connections that are closed but still linger do not count.
      tcp.setReuseAddress(true);
      tcp.bind(new InetSocketAddress(port));
      udp.bind(new InetSocketAddress(port));
      return false;
    } catch (IOException taken) {
      return true;
    }
  }

  private static boolean isLocked(Path file) {
    try (FileChannel channel = FileChannel.open(file)) {
      return channel.tryLock(0, Long.MAX_VALUE, true) == null;
    } catch (IOException unreadable) {
      return false;
    }
  }
}
