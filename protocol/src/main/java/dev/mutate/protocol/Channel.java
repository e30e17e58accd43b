package dev.mutate.protocol;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;

/**
 * Carries one sealed type's records each way over a socket. Standard streams belong to the tests,
 * and an interruptible NIO channel would close whenever a test interrupts its thread.
 *
 * @param <I> what comes in
 * @param <O> what goes out
 */
public final class Channel<I, O> implements Closeable {
  private final Socket socket;
  private final DataInputStream in;
  private final OutputStream out;
  private final Class<I> incomingType;
  private final Class<O> outgoingType;

  public Channel(Socket socket, Class<I> incomingType, Class<O> outgoingType) throws IOException {
    this.socket = socket;
    this.incomingType = incomingType;
    this.outgoingType = outgoingType;
    socket.setTcpNoDelay(true);
    in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    out = new BufferedOutputStream(socket.getOutputStream());
  }

  public synchronized void send(O message) throws IOException {
    queue(message);
    out.flush();
  }

  /**
   * Lets a message wait for the next that is sent, which spares the other end a wake-up. It is
   * written in one piece, so that a failure to encode it leaves the channel usable.
   */
  public synchronized void queue(O message) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Records.write(message, outgoingType, new DataOutputStream(bytes));
    bytes.writeTo(out);
  }

  /**
   * Whether a message, or the end, comes in time. It stays unread.
   *
   * @param patience zero for no limit
   */
  public boolean awaitInput(Duration patience) throws IOException {
    limit(patience);
    in.mark(1);
    try {
      in.read();
      return true;
    } catch (SocketTimeoutException late) {
      return false;
    } finally {
      in.reset();
    }
  }

  private void limit(Duration patience) throws IOException {
    socket.setSoTimeout((int) Math.min(patience.toMillis(), Integer.MAX_VALUE));
  }

  /**
   * Waits for the next message.
   *
   * @param patience zero for no limit
   * @throws SocketTimeoutException if none came in time
   */
  public I receive(Duration patience) throws IOException {
    limit(patience);
    return incomingType.cast(Records.read(incomingType, in));
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
