package moretraps;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;

/** A survivor leaves its fixed port bound, which would fail the test in every worker. */
final class LeakedPort {
    static ServerSocket last;

    static int serve(int port, int clients) throws IOException {
        last = new ServerSocket(port, 1, InetAddress.getLoopbackAddress());
        last.close(); // expect: remove-call=survived
        return clients + 1; // expect: math=survived return-constant=killed
    }
}
