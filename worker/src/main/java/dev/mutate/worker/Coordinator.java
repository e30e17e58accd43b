package dev.mutate.worker;

import dev.mutate.agent.Steps;
import dev.mutate.protocol.Channel;
import dev.mutate.protocol.Event;
import dev.mutate.protocol.Request;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The worker's end of the channel. When the other end closes, for any reason, this JVM ends. */
final class Coordinator {
  private static final long WATCH_MILLIS = 100;

  private final Channel<Request, Event> channel;
  private final BlockingQueue<Request> requests = new LinkedBlockingQueue<>();
  private final TestThreads threads = new TestThreads();
  private boolean overrunIsReported;
  private volatile long stuckMillis = Long.MAX_VALUE;

  /** Whether the main thread waits for a request. */
  private volatile boolean isIdle;

  private Coordinator(Channel<Request, Event> channel) {
    this.channel = channel;
  }

  static Coordinator connect(String address, int port, byte[] secret) throws IOException {
    Socket socket = new Socket(Proxy.NO_PROXY);
    socket.connect(new InetSocketAddress(address, port));
    socket.getOutputStream().write(secret);
    Coordinator coordinator = new Coordinator(new Channel<>(socket, Request.class, Event.class));
    start("requests", coordinator::listen);
    start("watch", coordinator::watch);
    Runtime.getRuntime().addShutdownHook(new Thread(coordinator::account));
    return coordinator;
  }

  /** In the JVM's own thread group, out of sight of tests that count their threads. */
  private static void start(String name, Runnable job) {
    Thread thread =
        new Thread(
            Thread.currentThread().getThreadGroup().getParent(), job, TestThreads.OURS + name);
    thread.setDaemon(true);
    thread.start();
  }

  private void listen() {
    try {
      while (true) {
        Request request = channel.receive(Duration.ZERO);
        if (request instanceof Request.Account) {
          send(Meter.soFar(threads.areBlocked()));
        } else {
          requests.add(request);
        }
      }
    } catch (IOException closed) {
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }

  /**
   * Neither a test that is stuck, nor one that catches its overrun and loops on, can report that.
   */
  private void watch() {
    while (true) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(WATCH_MILLIS));
      Thread.interrupted();
      reportOverrun();
      long allowed = stuckMillis;
      if (allowed < Long.MAX_VALUE && !isIdle && threads.stuckFor().toMillis() > allowed) {
        account();
        send(new Event.Stuck());
      }
    }
  }

  void allowStuck(long millis) {
    stuckMillis = millis;
  }

  /** Reports an overrun, once, if there has been one in this run. */
  synchronized void reportOverrun() {
    if (Steps.overran() && !overrunIsReported) {
      overrunIsReported = true;
      account();
      send(new Event.Overran());
    }
  }

  /** Says what the running test has used, since a verdict may follow before it ends. */
  void account() {
    send(Meter.soFar(false));
  }

  /** Ends a run. No overrun of it is reported after this. */
  synchronized void finish(Event.Finished finished) {
    reportOverrun();
    Steps.forgive();
    overrunIsReported = false;
    send(finished);
  }

  Request next() {
    while (true) {
      isIdle = true;
      try {
        return requests.take();
      } catch (InterruptedException expected) {
        // A test, or a thread that it left behind, interrupted the main thread.
      } finally {
        isIdle = false;
      }
    }
  }

  void send(Event event) {
    try {
      // These can wait for the next start of a test, or the end of the run.
      if (event instanceof Event.Measured) {
        channel.queue(event);
      } else {
        channel.send(event);
      }
    } catch (IOException closed) {
      Runtime.getRuntime().halt(0);
    }
  }
}
