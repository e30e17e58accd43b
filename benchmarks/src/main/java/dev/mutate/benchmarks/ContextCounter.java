package dev.mutate.benchmarks;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.tools.ToolProvider;

/**
 * Counts the application contexts that Spring Boot starts, by a listener that both tools take for a
 * library. Its file lies in its own folder on the class path, where Mutate does not take it for one
 * that the tests share.
 */
record ContextCounter(Path folder) {
  // The earliest event, so that a start which a mutant breaks counts too.
  private static final String LISTENER =
      """
      package counter;

      import java.io.*;
      import org.springframework.boot.context.event.ApplicationStartingEvent;
      import org.springframework.context.ApplicationListener;

      public class Starts implements ApplicationListener<ApplicationStartingEvent> {
        public void onApplicationEvent(ApplicationStartingEvent event) {
          try (OutputStream out =
              new FileOutputStream(new File(Starts.class.getResource("starts.txt").toURI()), true)) {
            out.write((ProcessHandle.current().pid() + "\\n").getBytes());
          } catch (IOException | java.net.URISyntaxException failure) {
            throw new IllegalStateException(failure);
          }
        }
      }
      """;

  /** How many contexts a run started, and in how many JVMs. */
  record Count(int contexts, int jvms) {}

  /** Compiles the listener into a folder among the subject's libraries. */
  static ContextCounter install(SubjectFolder subject) throws IOException {
    ContextCounter counter = new ContextCounter(subject.lib().resolve("context-counter"));
    Path source = Files.createDirectories(counter.file().getParent()).resolve("Starts.java");
    Files.writeString(source, LISTENER);
    Files.writeString(
        Files.createDirectories(counter.folder.resolve("META-INF")).resolve("spring.factories"),
        "org.springframework.context.ApplicationListener=counter.Starts\n");
    Path log = subject.root().resolve("javac.log");
    try (OutputStream out = Files.newOutputStream(log)) {
      String[] words = {"-proc:none", "-cp", Pit.classPath(subject.libraries()), source.toString()};
      if (ToolProvider.getSystemJavaCompiler().run(null, out, out, words) != 0) {
        throw new BenchmarkException("The context counter does not compile. See " + log);
      }
    }
    Files.writeString(counter.file(), "");
    return counter;
  }

  /** The starts since the last call. */
  Count take() throws IOException {
    List<String> jvms = Files.readAllLines(file());
    if (jvms.isEmpty()) {
      throw new BenchmarkException("The run left no sign of an application context in " + file());
    }
    Files.writeString(file(), "");
    return new Count(jvms.size(), Set.copyOf(jvms).size());
  }

  private Path file() {
    return folder.resolve("counter/starts.txt");
  }
}
