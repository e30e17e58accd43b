package dev.mutate.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;

/** A tiny project in Maven's layout, compiled without Maven into "classes" and "tests". */
final class Sample {
  private static final Pattern PACKAGE = Pattern.compile("package ([^;]+);");
  private static final Pattern TYPE = Pattern.compile("\\b(?:class|interface|enum|record) (\\S+)");

  private final Path folder;
  private final List<Path> libraries;
  private boolean hasTwoJobs;

  Sample(Path folder, Libraries... sets) {
    this.folder = folder;
    libraries =
        new ArrayList<>(Stream.of(sets).flatMap(set -> set.jars().stream()).distinct().toList());
  }

  /** For tests in which it can matter which worker ran what. Others have one. */
  Sample withTwoJobs() {
    hasTwoJobs = true;
    return this;
  }

  void library(Path jar) {
    libraries.add(jar);
  }

  Sample main(String source) throws IOException {
    return file("src/main/java/" + fileOf(source), source);
  }

  Sample test(String source) throws IOException {
    return file("src/test/java/" + fileOf(source), source);
  }

  /** A class of the folder "plugin", which has the imports that relations need. */
  Sample plugin(String body) throws IOException {
    String source =
        "package shop; import dev.mutate.metamorphic.*; import java.util.*; import net.jqwik.api.*; "
            + body;
    return file("src/plugin/java/" + fileOf(source), source);
  }

  /** Says which classes of the folder "plugin" implement "Relations" or "Template". */
  Sample services(String kind, String lines) throws IOException {
    return file("plugin/META-INF/services/dev.mutate.metamorphic." + kind, lines);
  }

  Sample file(String path, String text) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    Files.writeString(folder.resolve(path), text);
    return this;
  }

  /** Replaces some text, which must be there, in a file. */
  Sample edit(String path, String from, String to) throws IOException {
    String text = Files.readString(folder.resolve(path));
    assertThat(text).as(path).contains(from);
    return file(path, text.replace(from, to));
  }

  /** Copies a folder of the test resources, such as "/traps", that holds a "src". */
  Sample resources(String name) throws Exception {
    return copy(Path.of(Sample.class.getResource(name).toURI()));
  }

  Sample copy(Path from) throws IOException {
    for (Path file : filesIn(from)) {
      Path to = folder.resolve(from.relativize(file));
      Files.createDirectories(to.getParent());
      Files.copy(file, to);
    }
    return this;
  }

  Sample compile(String... options) throws IOException {
    compile("src/main/java", "classes", options);
    compile("src/test/java", "tests", options);
    if (Files.exists(folder.resolve("src/plugin"))) {
      compile("src/plugin/java", "plugin", options);
    }
    return this;
  }

  private void compile(String sources, String output, String... options) throws IOException {
    Files.createDirectories(folder.resolve(output));
    if (Files.exists(folder.resolve(sources))) {
      List<String> arguments = new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8"));
      arguments.addAll(List.of(options));
      arguments.addAll(List.of("-d", folder.resolve(output).toString()));
      arguments.addAll(
          List.of("-cp", folder.resolve("classes") + File.pathSeparator + classPath()));
      filesIn(folder.resolve(sources)).forEach(file -> arguments.add(file.toString()));
      ByteArrayOutputStream messages = new ByteArrayOutputStream();
      int code =
          ToolProvider.getSystemJavaCompiler()
              .run(null, messages, messages, arguments.toArray(String[]::new));
      assertThat(code).as(messages.toString(UTF_8)).isZero();
    }
  }

  /** Makes the folder a repository, with its sources in one commit. */
  Sample commit() throws IOException, GitAPIException {
    file(".gitignore", "/classes\n/tests\n");
    try (Git git = Git.init().setDirectory(folder.toFile()).call()) {
      git.add().addFilepattern(".").call();
      git.commit().setMessage("Start").setSign(false).call();
    }
    return this;
  }

  /** Packs a folder into a jar beside it, as its files are. */
  Path jar(String name, String... manifestLines) throws IOException {
    Path jar = folder.resolve(name + ".jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      zip.putNextEntry(new ZipEntry("META-INF/MANIFEST.MF"));
      zip.write(
          ("Manifest-Version: 1.0\n" + String.join("\n", manifestLines) + "\n").getBytes(UTF_8));
      for (Path file : filesIn(folder.resolve(name))) {
        String entry = folder.resolve(name).relativize(file).toString();
        zip.putNextEntry(new ZipEntry(entry.replace(File.separatorChar, '/')));
        Files.copy(file, zip);
      }
    }
    return jar;
  }

  String classPath() {
    return libraries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  /** Does {@code mutate run} on the compiled classes and tests. */
  Exit run(String... options) throws IOException, InterruptedException {
    return start(options).await();
  }

  /** Runs a command on the classes and the plugin, without tests or libraries. */
  Exit withPlugin(String... words) throws IOException, InterruptedException {
    Stream<String> inputs = Stream.of("--classes", "classes", "--relations", "plugin");
    return Command.run(folder, Stream.concat(Stream.of(words), inputs).toArray(String[]::new));
  }

  /** Does {@code mutate run} on other jars or folders. */
  Exit runOn(String classes, String tests) throws IOException, InterruptedException {
    return Command.run(
        folder, "run", "--classes", classes, "--tests", tests, "--classpath", classPath());
  }

  Command start(String... options) throws IOException {
    List<String> line =
        new ArrayList<>(
            List.of("run", "--classes", "classes", "--tests", "tests", "--classpath", classPath()));
    if (hasTwoJobs) {
      line.add("--jobs=2");
    }
    line.addAll(List.of(options));
    return Command.start(folder, line.toArray(String[]::new));
  }

  static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  private static String fileOf(String source) {
    Matcher inPackage = PACKAGE.matcher(source);
    String prefix = inPackage.find() ? inPackage.group(1).replace('.', '/') + "/" : "";
    return prefix + TYPE.matcher(source).results().findFirst().orElseThrow().group(1) + ".java";
  }
}
