package dev.mutate.runner.inferring;

import dev.mutate.model.Settings;
import dev.mutate.runner.setup.Jdk;
import dev.mutate.runner.setup.Plugins;
import dev.mutate.runner.setup.Scratch;
import dev.mutate.runner.workers.JvmCommand;
import dev.mutate.runner.workers.ProcessTree;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the templates on a method, in a JVM of their own with a scratch working directory. */
public record Proposing(
    Plugins plugins, List<Path> classPath, Jdk jdk, Settings settings, Scratch scratch) {
  /** What the proposer allows itself, in units of {@code --timeout}. */
  private static final int TIMEOUTS = 3;

  private static final Duration START = Duration.ofSeconds(10);

  public Proposals propose(Callee callee) throws IOException, InterruptedException {
    if (!callee.isCallable()) {
      return Proposals.none(callee, "it is private");
    }
    Path folder = scratch.newFolder("proposer");
    Path answer = folder.resolve("answer");
    Path log = Files.createDirectories(settings.logs()).resolve(callee.plugin() + ".log");
    List<String> command =
        new ArrayList<>(
            List.of(jdk.java().toString(), "-XX:TieredStopAtLevel=1", "-Xmx512m", "-ea"));
    command.add("-Djava.io.tmpdir=" + Files.createDirectory(folder.resolve("tmp")));
    command.addAll(plugins.module().jvmArgs());
    command.addAll(
        List.of(
            JvmCommand.classPathArgument(
                Stream.concat(classPath.stream(), scratch.bundled("templates").stream()).toList(),
                folder),
            "dev.mutate.templates.Proposer",
            request(callee, folder).toString(),
            answer.toString()));
    Process process =
        new ProcessBuilder(command)
            .directory(Files.createDirectory(folder.resolve("work")).toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(log.toFile())
            .start();
    try {
      process.getOutputStream().close();
      process.waitFor(allowed().plus(START).toMillis(), TimeUnit.MILLISECONDS);
    } finally {
      ProcessTree.end(process);
    }
    if (!Files.exists(answer)) {
      return Proposals.none(callee, "it or a template ended the JVM; see " + log);
    }
    Properties properties = new Properties();
    try (InputStream in = Files.newInputStream(answer)) {
      properties.load(in);
    }
    return Proposals.of(callee, properties);
  }

  private Duration allowed() {
    return Collections.max(
        List.of(settings.timeout().multipliedBy(TIMEOUTS), Duration.ofSeconds(TIMEOUTS)));
  }

  private Path request(Callee callee, Path folder) throws IOException {
    Properties request = new Properties();
    request.putAll(
        Map.of(
            "class", callee.className(),
            "method", callee.name() + callee.descriptor(),
            "names", String.join(" ", callee.parameters()),
            "plugin", callee.simplePlugin(),
            "templates", String.join(" ", plugins.templates()),
            "seed", Long.toString(settings.seed()),
            "millis", Long.toString(allowed().toMillis())));
    request.setProperty("words", String.join("\0", callee.words()));
    Path file = folder.resolve("request");
    try (OutputStream out = Files.newOutputStream(file)) {
      request.store(out, null);
    }
    return file;
  }
}
