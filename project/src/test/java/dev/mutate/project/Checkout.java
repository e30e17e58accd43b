package dev.mutate.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Diff;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A working tree that the real {@code git} command makes and changes. */
record Checkout(Path root) {
  static Checkout init(Path root) throws Exception {
    return new Checkout(Files.createDirectories(root)).git("init", "-b", "main");
  }

  /** Ten lines that no other word's lines resemble. */
  static String tenLines(String word) {
    return IntStream.rangeClosed(1, 10).mapToObj(n -> word + " " + n + "\n").collect(joining());
  }

  Checkout git(String... arguments) throws Exception {
    return git(0, arguments);
  }

  Checkout git(int exitCode, String... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of("git"));
    for (String setting :
        List.of("user.name=T", "user.email=t@example.com", "protocol.file.allow=always")) {
      command.addAll(List.of("-c", setting));
    }
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(root.toFile()).redirectErrorStream(true);
    // Under a Git hook these would point at the repository that is being built.
    builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
    builder.environment().put("GIT_CONFIG_NOSYSTEM", "1");
    builder.environment().put("GIT_CONFIG_GLOBAL", root.resolve("no-such-file").toString());
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isEqualTo(exitCode);
    return this;
  }

  Checkout cloneTo(Path target, String... options) throws Exception {
    List<String> arguments = new ArrayList<>(List.of("clone"));
    arguments.addAll(List.of(options));
    arguments.addAll(List.of(root.toUri().toString(), target.toString()));
    git(arguments.toArray(String[]::new));
    return new Checkout(target);
  }

  Checkout write(String path, String text) throws IOException {
    Files.createDirectories(root.resolve(path).getParent());
    Files.writeString(root.resolve(path), text);
    return this;
  }

  Checkout replace(String path, String old, String replacement) throws IOException {
    return write(path, Files.readString(root.resolve(path)).replace(old, replacement));
  }

  Checkout move(String from, String to) throws IOException {
    Files.move(root.resolve(from), root.resolve(to));
    return this;
  }

  Checkout commit() throws Exception {
    return git("add", "-A").git("commit", "-m", "A change");
  }

  Diff since(String ref) {
    return GitChanges.since(root, ref);
  }

  /** Each file with its changed lines, as in {@code a.txt {2, 3}}. */
  List<String> changesSince(String ref) {
    Diff diff = since(ref);
    return diff.files().stream().map(file -> file + " " + diff.changedLines(file)).toList();
  }
}
