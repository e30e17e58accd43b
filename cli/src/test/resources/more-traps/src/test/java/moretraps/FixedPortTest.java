package moretraps;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import org.junit.jupiter.api.Test;

class FixedPortTest {
    @Test
    void listens() throws IOException, InterruptedException {
        int port = Integer.getInteger("traps.port");
        try (ServerSocket server = new ServerSocket(port, FixedPort.backlog(8), InetAddress.getLoopbackAddress())) {
            Thread.sleep(150);
            assertTrue(server.isBound());
        }
    }
}
