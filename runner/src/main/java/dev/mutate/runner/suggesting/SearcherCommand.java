package dev.mutate.runner.suggesting;

import dev.mutate.model.ProjectModule;
import dev.mutate.protocol.Brief;
import dev.mutate.protocol.RecordFile;
import dev.mutate.runner.setup.Archive;
import dev.mutate.runner.setup.Scratch;
import dev.mutate.runner.workers.JvmCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The command line of a module's searchers. */
record SearcherCommand(Workshop shop) {
  /** Of the tests' JVM arguments, those with these names, as one word each. */
  static List<String> options(ProjectModule module, String names) {
    List<String> options = new ArrayList<>();
    for (Iterator<String> words = module.jvmArgs().iterator(); words.hasNext(); ) {
      String word = words.next();
      if (word.matches(names) && words.hasNext()) {
        options.add(word + "=" + words.next());
      } else if (word.matches(names + "=.*")) {
        options.add(word);
      }
    }
    return options;
  }

  /** Starts one, with a working directory inside the folder. */
  Process start(Brief brief, Path folder, Path log) throws IOException {
    Path file = folder.resolve("brief");
    try (RecordFile<Brief> out = new RecordFile<>(file, Brief.class)) {
      out.add(brief);
    }
    Scratch scratch = shop.scratch();
    // Not the folder of the brief, which the code that is called has no business with.
    Path own = Files.createDirectory(folder.resolve("own"));
    List<String> command = new ArrayList<>(List.of(shop.jdk().java().toString()));
    command.addAll(JvmCommand.agent(Archive.empty(scratch), "search", scratch));
    command.addAll(
        List.of(
            "-ea",
            "-Xmx1g",
            "-Xmn32m",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData"));
    // Most class loaders live too short for reflection to gain by making accessors.
    command.add("-Dsun.reflect.inflationThreshold=1000");
    // A searcher tells a crash from a refusal by the exception's trace and message.
    command.addAll(
        List.of("-XX:-OmitStackTraceInFastThrow", "-XX:-ShowCodeDetailsInExceptionMessages"));
    shop.module().jvmArgs().stream()
        .filter(each -> each.matches("(?s)-D.*|--enable-preview"))
        .forEach(command::add);
    command.addAll(options(shop.module(), "--add-(opens|exports|modules)"));
    command.addAll(
        List.of(
            "--add-opens=java.base/java.lang=ALL-UNNAMED",
            "-Dline.separator=\n",
            "-Djava.awt.headless=true"));
    command.add("-Dmutate.worker.folder=" + own);
    command.add("-Djava.io.tmpdir=" + Files.createDirectory(own.resolve("tmp")));
    command.add("-XX:ErrorFile=" + folder.resolve("crash.log"));
    List<Path> jars = new ArrayList<>();
    for (String name :
        List.of("search", "jqwik", "platform-commons", "platform-engine", "opentest4j")) {
      jars.add(scratch.bundled(name).orElseThrow());
    }
    command.addAll(
        List.of(
            JvmCommand.classPathArgument(jars, folder),
            "dev.mutate.search.Searcher",
            file.toString()));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(Files.createDirectory(own.resolve("work")).toFile())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
    builder.environment().keySet().removeAll(shop.module().task().hiddenVariables());
    builder.environment().putAll(shop.module().task().variables());
    return builder.start();
  }
}
