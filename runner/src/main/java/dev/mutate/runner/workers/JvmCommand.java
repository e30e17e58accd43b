package dev.mutate.runner.workers;

import dev.mutate.model.ProjectModule;
import dev.mutate.model.TestTask;
import dev.mutate.runner.setup.Archive;
import dev.mutate.runner.setup.Jdk;
import dev.mutate.runner.setup.Scratch;
import dev.mutate.runner.setup.TestClassPath;
import java.io.File;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The command line of a module's workers. */
public record JvmCommand(
    Jdk jdk, ProjectModule module, TestClassPath classPath, int jobs, Scratch scratch) {
  /** The JVM's own default for its heap, as a percentage of the machine's memory. */
  private static final int DEFAULT_HEAP_SHARE = 25;

  private static final int ALL_WORKERS_HEAP_SHARE = 75;

  private static final Pattern MAX_HEAP = Pattern.compile("^(-Xmx|-XX:MaxHeapSize=)(\\d+)");

  /**
   * A process that is ready to start.
   *
   * @param folder the worker's own
   */
  ProcessBuilder build(
      int number, Archive archive, Role role, Path folder, InetSocketAddress coordinator)
      throws IOException {
    List<String> command = new ArrayList<>();
    command.add(jdk.java().toString());
    // Before the user's agents, so that it sees classes as they are on disk.
    command.addAll(agent(archive, role.agentFeatures(), scratch));
    command.addAll(tuning());
    if (!role.verifiesClasses()) {
      command.addAll(List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"));
    }
    command.add("-ea");
    command.add("-Dbasedir=" + module.workdir());
    command.add("-Djava.io.tmpdir=" + Files.createDirectory(folder.resolve("tmp")));
    command.add("-Dmutate.worker=" + number);
    command.add("-Dmutate.worker.folder=" + folder);
    // Else jqwik reorders tests by a file of past failures, which mutants would fill.
    command.add("-Djqwik.database=");
    command.add("-XX:ErrorFile=" + folder.resolve("crash.log"));
    module
        .jvmArgs()
        .forEach(each -> command.add(role == Role.REPEATER ? withTwiceTheHeap(each) : each));
    command.addAll(
        List.of(
            argumentFile(paths(), folder),
            "dev.mutate.worker.WorkerMain",
            coordinator.getAddress().getHostAddress(),
            Integer.toString(coordinator.getPort())));
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(module.workdir().toFile()).redirectErrorStream(true);
    builder.environment().keySet().removeAll(module.task().hiddenVariables());
    builder.environment().putAll(module.task().variables());
    return builder;
  }

  /** The arguments that start the agent. */
  public static List<String> agent(Archive archive, String features, Scratch scratch)
      throws IOException {
    Path agent = scratch.bundled("agent").orElseThrow();
    return List.of(
        "-Xbootclasspath/a:" + agent,
        "-Dmutate.probes=" + archive.probes(),
        "-javaagent:" + agent + "=" + features + "," + archive.file());
  }

  /** A suite may fit its heap only once. */
  private static String withTwiceTheHeap(String argument) {
    return MAX_HEAP
        .matcher(argument)
        .replaceFirst(size -> size.group(1) + 2 * Long.parseLong(size.group(2)));
  }

  private List<String> paths() {
    TestTask.ModulePath modules = module.task().modulePath();
    List<Path> unnamed =
        classPath.all().stream().filter(entry -> !modules.taken().contains(entry)).toList();
    return Stream.concat(modules.options().stream(), Stream.of("-cp", joined(unnamed))).toList();
  }

  /** Gives a JVM this class path, through a file in the folder. */
  public static String classPathArgument(List<Path> entries, Path folder) throws IOException {
    return argumentFile(List.of("-cp", joined(entries)), folder);
  }

  public static String joined(List<Path> entries) {
    return entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  /**
   * An argument file is read in the locale's encoding, like a command line, but has no size limit.
   */
  public static String argumentFile(List<String> arguments, Path folder) throws IOException {
    return "@"
        + Files.write(
            folder.resolve("arguments"),
            arguments.stream()
                .map(JvmCommand::quote)
                .collect(Collectors.joining(" "))
                .getBytes(Charset.forName(System.getProperty("native.encoding"))));
  }

  /**
   * Every core has a worker, so none is free for an optimising compiler or a parallel collector.
   */
  private List<String> tuning() {
    List<String> flags =
        new ArrayList<>(
            List.of(
                "-XX:TieredStopAtLevel=1",
                "-XX:ReservedCodeCacheSize=240m",
                "-XX:-DontCompileHugeMethods",
                "-XX:-UsePerfData",
                "-XX:-CreateCoredumpOnCrash"));
    // Else a warm JVM throws some exceptions without a message or a trace.
    flags.add("-XX:-OmitStackTraceInFastThrow");
    flags.add(
        "-XX:MaxRAMPercentage="
            + Math.max(1, Math.min(DEFAULT_HEAP_SHARE, ALL_WORKERS_HEAP_SHARE / jobs)));
    // The JVM refuses two collectors.
    if (module.jvmArgs().stream().noneMatch(argument -> argument.matches("-XX:\\+Use\\w+GC"))) {
      flags.addAll(List.of("-XX:+UseSerialGC", "-XX:-ShrinkHeapInSteps"));
      // A young generation that grows with the heap would cost every later test its page faults.
      if (module.jvmArgs().stream()
          .noneMatch(argument -> argument.matches("-Xmn.*|-XX:\\w*New(Size|Ratio)=.*"))) {
        flags.add("-Xmn48m");
      }
    }
    if (System.getProperty("os.name").equals("Linux")) {
      flags.add("-XX:+UseTransparentHugePages");
    }
    return flags;
  }

  private static String quote(String text) {
    return '"'
        + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n").replace("\r", "\\r")
        + '"';
  }
}
