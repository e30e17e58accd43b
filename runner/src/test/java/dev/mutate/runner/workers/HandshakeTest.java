package dev.mutate.runner.workers;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandshakeTest {
  @TempDir Path folder;

  @Test
  void onlyTheCallerWithTheSecretGetsIn() throws Exception {
    Path source =
        Files.writeString(
            folder.resolve("Caller.java"),
            """
            class Caller {
              public static void main(String[] address) throws Exception {
                var socket = new java.net.Socket(address[0], Integer.parseInt(address[1]));
                socket.getOutputStream().write(System.in.readAllBytes());
                socket.getOutputStream().write(42);
                socket.getInputStream().read();
              }
            }
            """);
    try (Handshake handshake = new Handshake();
        Socket stranger =
            new Socket(handshake.address().getAddress(), handshake.address().getPort())) {
      stranger.getOutputStream().write(new byte[32]);
      String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
      Process worker =
          new ProcessBuilder(
                  java,
                  source.toString(),
                  handshake.address().getAddress().getHostAddress(),
                  "" + handshake.address().getPort())
              .start();
      try (Socket admitted = handshake.await(worker).orElseThrow()) {
        assertThat(admitted.getInputStream().read()).isEqualTo(42);
        assertThat(stranger.getInputStream().read()).isEqualTo(-1);
      } finally {
        worker.destroyForcibly();
      }
    }
  }
}
