package dev.mutate.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mutate.agent.Fence;
import dev.mutate.protocol.Brief;
import dev.mutate.protocol.News;
import dev.mutate.protocol.RecordFile;
import dev.mutate.search.running.Stage;
import dev.mutate.search.running.Watchdog;
import dev.mutate.search.script.Script;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import net.jqwik.api.sessions.JqwikSession;

/** A searcher's entry point. */
public final class Searcher {
  private Searcher() {}

  /**
   * Searches until the time is up, or the coordinator goes and so closes standard input.
   *
   * @param arguments the file of its brief
   */
  public static void main(String[] arguments) throws IOException {
    Brief brief = RecordFile.read(Path.of(arguments[0]), Brief.class).get(0);
    List<Script> calls = RecordFile.read(Path.of(brief.calls()), Script.class);
    PrintStream log = System.err;
    System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    System.setErr(System.out);
    endWith(System.in);
    System.setIn(InputStream.nullInputStream());
    try (RecordFile<News> news = new RecordFile<>(Path.of(brief.news()), News.class)) {
      Watchdog watchdog =
          new Watchdog(
              member -> {
                news.add(new News.Stuck(member));
                halt();
              });
      watchdog.start();
      Stage stage = new Stage(brief.project(), brief.rules().banned(), watchdog);
      JqwikSession.start();
      Fence.raise(Set.copyOf(brief.rules().allowed()));
      long tries = new Hunt(brief, stage, news::add, log).run(calls);
      log.printf(
          "Started from %d calls of the tests, and tried %d scripts.%n", calls.size(), tries);
      news.add(new News.Done());
    } catch (RuntimeException | Error failure) {
      failure.printStackTrace(log);
    } finally {
      halt();
    }
  }

  private static void endWith(InputStream coordinator) {
    Thread thread =
        new Thread(
            () -> {
              try {
                coordinator.transferTo(OutputStream.nullOutputStream());
              } catch (IOException expected) {
                // It has gone.
              }
              halt();
            },
            "mutate-coordinator");
    thread.setDaemon(true);
    thread.start();
  }

  /** Threads that the project's code left behind would keep the JVM alive. */
  private static void halt() {
    Fence.lower();
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    Runtime.getRuntime().halt(0);
  }
}
