package dev.mutate.runner.workers;

import dev.mutate.protocol.Channel;
import dev.mutate.protocol.Event;
import dev.mutate.protocol.Request;
import dev.mutate.runner.setup.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** One test JVM. */
final class Worker implements AutoCloseable {
  private static final int EXIT_PATIENCE_SECONDS = 2;

  private final Process process;
  private final Channel<Event, Request> channel;
  private final Path folder;
  private final Set<String> entered = new HashSet<>();

  Worker(Process process, Channel<Event, Request> channel, Path folder) {
    this.process = process;
    this.channel = channel;
    this.folder = folder;
  }

  boolean isAlive() {
    return process.isAlive();
  }

  /** Notes that a unit or container runs, and says whether that is the first time here. */
  boolean isNewTo(String id) {
    return entered.add(id);
  }

  void send(Request request) throws IOException {
    channel.send(request);
  }

  /** Waits longer where the machine is too loaded for the limit to mean anything. */
  Event receive(Duration patience) throws IOException {
    return channel.receive(channel.awaitInput(patience) ? patience : Load.overtime(patience));
  }

  /** Why the channel closed. */
  String describeDeath() throws InterruptedException {
    return process.waitFor(EXIT_PATIENCE_SECONDS, TimeUnit.SECONDS)
        ? "the JVM exited with status " + process.exitValue()
        : "the JVM stopped answering";
  }

  @Override
  public void close() {
    ProcessTree.end(process);
    try {
      channel.close();
    } catch (IOException expected) {
      // The other end is gone.
    }
    Scratch.delete(folder);
  }
}
