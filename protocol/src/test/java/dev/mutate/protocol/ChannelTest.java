package dev.mutate.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.EOFException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ChannelTest {
  private Channel<Event, Request> coordinator;
  private Channel<Request, Event> worker;

  @BeforeEach
  void connect() throws IOException {
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      worker =
          new Channel<>(
              new Socket(server.getInetAddress(), server.getLocalPort()),
              Request.class,
              Event.class);
      coordinator = new Channel<>(server.accept(), Event.class, Request.class);
    }
  }

  @AfterEach
  void close() throws IOException {
    worker.close();
    coordinator.close();
  }

  @Test
  void aRequestArrivesWholeEvenWithBrokenText() throws IOException {
    Request run =
        new Request.Run(
            new Request.Selection(
                List.of("a.BTest"), List.of("[test:half \uD83D of a pair]", ""), List.of()),
            List.of(3, 70_000),
            Request.Loader.NEW_SCRATCH,
            Request.Watch.EVERYTHING,
            Request.Limits.NONE,
            new Request.Manners(List.of(), List.of("locale de")));
    coordinator.send(run);
    coordinator.send(new Request.Proceed());

    assertThat(worker.receive(Duration.ZERO)).isEqualTo(run);
    assertThat(worker.receive(Duration.ZERO)).isEqualTo(new Request.Proceed());
  }

  @Test
  void anInterruptedThreadCanStillReport() throws IOException {
    Event measured =
        new Event.Measured("id", -1, 5, 6, new int[] {1, -2}, List.of("r"), List.of(), List.of());
    Thread.currentThread().interrupt();
    worker.send(measured);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(coordinator.receive(Duration.ZERO)).usingRecursiveComparison().isEqualTo(measured);
  }

  @Test
  void silenceAndDeathAreToldApart() throws IOException {
    assertThatThrownBy(() -> coordinator.receive(Duration.ofMillis(1)))
        .isInstanceOf(SocketTimeoutException.class);
    worker.close();
    assertThatThrownBy(() -> coordinator.receive(Duration.ZERO)).isInstanceOf(EOFException.class);
  }
}
