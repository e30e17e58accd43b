package dev.mutate.runner.workers;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Optional;

/**
 * Lets one worker in, on the loopback interface. Any local user can connect to the port, so the
 * worker must repeat a secret that it got on its standard input.
 */
final class Handshake implements Closeable {
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final int POLL_MILLIS = 100;
  private static final int SECRET_PATIENCE_MILLIS = 10_000;
  private static final Duration START_PATIENCE = Duration.ofMinutes(2);

  private final ServerSocket server = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
  private final byte[] secret = new byte[32];

  Handshake() throws IOException {
    RANDOM.nextBytes(secret);
    server.setSoTimeout(POLL_MILLIS);
  }

  InetSocketAddress address() {
    return new InetSocketAddress(server.getInetAddress(), server.getLocalPort());
  }

  /** The worker's socket; empty if it ended or did not call in time. */
  Optional<Socket> await(Process worker) throws IOException {
    try (OutputStream input = worker.getOutputStream()) {
      input.write(secret);
    } catch (IOException ended) {
      return Optional.empty();
    }
    long deadline = System.nanoTime() + START_PATIENCE.toNanos();
    while (worker.isAlive() && System.nanoTime() < deadline) {
      try {
        Socket caller = server.accept();
        if (knowsSecret(caller)) {
          return Optional.of(caller);
        }
        caller.close();
      } catch (SocketTimeoutException expected) {
        // Time to see whether the worker still lives.
      }
    }
    return Optional.empty();
  }

  private boolean knowsSecret(Socket caller) {
    try {
      caller.setSoTimeout(SECRET_PATIENCE_MILLIS);
      return MessageDigest.isEqual(secret, caller.getInputStream().readNBytes(secret.length));
    } catch (IOException silent) {
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    server.close();
  }
}
