package dev.mutate.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The packaged command, running in a process of its own. Closing it ends the process. */
final class Command implements AutoCloseable {
  static final String JAVA = jdkTool("java");
  private static final int PATIENCE_MINUTES = 10;

  private final Path out = Files.createTempFile("stdout", ".txt");
  private final Path err = Files.createTempFile("stderr", ".txt");
  private final Path outputFolder;
  private final Process process;

  private Command(Path folder, List<String> line) throws IOException {
    int option = line.indexOf("--out");
    outputFolder = folder.resolve(option < 0 ? ".mutate" : line.get(option + 1));
    out.toFile().deleteOnExit();
    err.toFile().deleteOnExit();
    ProcessBuilder builder = new ProcessBuilder(line);
    QuickStart.addTo(builder.environment());
    process =
        builder
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
  }

  static Exit run(Path folder, String... arguments) throws IOException, InterruptedException {
    return start(folder, arguments).await();
  }

  static Command start(Path folder, String... arguments) throws IOException {
    List<String> line = new ArrayList<>(List.of(JAVA));
    line.addAll(QuickStart.coordinatorFlags());
    Path jar = Path.of(System.getProperty("mutate.jar"));
    // A killed run leaves its temp folder behind.
    line.add("-Djava.io.tmpdir=" + Files.createDirectories(jar.resolveSibling("tmp")));
    line.addAll(List.of("-jar", jar.toString()));
    line.addAll(List.of(arguments));
    return new Command(folder, line);
  }

  /** Runs some other program. */
  static Exit program(Path folder, String... line) throws IOException, InterruptedException {
    return new Command(folder, List.of(line)).await();
  }

  static String jdkTool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }

  Process process() {
    return process;
  }

  Exit await() throws IOException, InterruptedException {
    try {
      if (!process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)) {
        throw new AssertionError("The command did not end. It said:\n" + text(err));
      }
      return new Exit(process.exitValue(), text(out), text(err), outputFolder);
    } finally {
      close();
    }
  }

  private static String text(Path file) throws IOException {
    return QuickStart.withoutEcho(new String(Files.readAllBytes(file), UTF_8));
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }
}
