package dev.mutate.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mutate.agent.Fence;
import dev.mutate.agent.Installer;
import dev.mutate.protocol.Request;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;

/** A worker's entry point. Tests run on the main thread, as they do under Surefire. */
public final class WorkerMain {
  private WorkerMain() {}

  /**
   * Serves requests until the coordinator goes.
   *
   * @param arguments the coordinator's loopback address and port. Standard input holds the secret
   *     that it expects, which a command line would show to other users.
   */
  public static void main(String[] arguments) {
    try {
      Coordinator coordinator =
          Coordinator.connect(
              arguments[0], Integer.parseInt(arguments[1]), System.in.readAllBytes());
      Suite suite = new Suite((Request.Setup) coordinator.next(), coordinator);
      Fence.raiseIfAskedFor();
      while (true) {
        Request request = coordinator.next();
        if (request instanceof Request.Overlay overlay) {
          Installer.overlay(overlay.archive());
        } else {
          suite.run((Request.Run) request);
        }
      }
    } catch (IOException | RuntimeException | Error failure) {
      failure.printStackTrace(
          new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
    } finally {
      // Threads that tests left behind would keep the JVM alive.
      Runtime.getRuntime().halt(1);
    }
  }
}
