package dev.mutate.runner.suggesting;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mutate.model.BadInputException;
import dev.mutate.runner.setup.Jdk;
import dev.mutate.runner.workers.JvmCommand;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compiles tests with the JDK that they will run on, which can read the project's classes. */
record Javac(Workshop shop) {
  private static final Pattern ERROR =
      Pattern.compile("^(.+\\.java):(\\d+): error", Pattern.MULTILINE);

  /** Tests that compile, and the folder of their classes. */
  record Compiled(Drafts drafts, Path classes) {}

  /** Refuses a JVM that has no compiler beside it. */
  static Path of(Jdk jdk) {
    return Stream.of("javac", "javac.exe")
        .map(jdk.home().resolve("bin")::resolve)
        .filter(Files::exists)
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "Suggested tests must be compiled, but %s has no javac. Do 'mutate run' with a JDK as --java."
                        .formatted(jdk.home())));
  }

  /** Leaves out those with an error. */
  Compiled compile(Drafts drafts) throws IOException, InterruptedException {
    Path sources = shop.scratch().newFolder("sources");
    Path classes = shop.scratch().newFolder("suggested");
    List<TestFile> files = drafts.write(sources);
    Path log = sources.resolve("javac.log");
    if (files.isEmpty() || run(files, sources, classes, log) == 0) {
      return new Compiled(drafts, classes);
    }
    Path kept = Files.createDirectories(shop.settings().logs()).resolve("suggested-javac.log");
    byte[] output = Files.readAllBytes(log);
    Files.write(kept, output);
    Set<String> faulty = new HashSet<>();
    for (Matcher error = ERROR.matcher(new String(output, UTF_8)); error.find(); ) {
      String path = error.group(1).replace(File.separatorChar, '/');
      long line = Long.parseLong(error.group(2));
      files.stream()
          .filter(each -> each.path().equals(path))
          .forEach(each -> faulty.addAll(each.testsAt(line)));
    }
    if (faulty.isEmpty()) {
      shop.progress()
          .note("Warning: the compiler failed on the tests that were found. See " + kept + ".");
      return compile(drafts.keeping(name -> false));
    }
    return compile(drafts.keeping(name -> !faulty.contains(name)));
  }

  private int run(List<TestFile> files, Path sources, Path classes, Path log)
      throws IOException, InterruptedException {
    List<String> arguments =
        new ArrayList<>(List.of("-d", classes.toString(), "-encoding", "UTF-8", "-proc:none"));
    arguments.addAll(List.of("-nowarn", "-Xmaxerrs", "100000", "-sourcepath", classes.toString()));
    arguments.addAll(List.of("-cp", JvmCommand.joined(shop.classPath())));
    if (shop.module().jvmArgs().contains("--enable-preview")) {
      arguments.addAll(
          List.of("--enable-preview", "-source", Integer.toString(shop.jdk().release())));
    }
    arguments.addAll(SearcherCommand.options(shop.module(), "--add-(modules|exports)"));
    files.forEach(each -> arguments.add(each.path()));
    Process process =
        new ProcessBuilder(
                of(shop.jdk()).toString(),
                "-J-XX:TieredStopAtLevel=1",
                "-J-Duser.language=en",
                "-J-Dfile.encoding=UTF-8",
                JvmCommand.argumentFile(arguments, sources))
            .directory(sources.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      return process.waitFor();
    } finally {
      process.destroyForcibly();
    }
  }
}
