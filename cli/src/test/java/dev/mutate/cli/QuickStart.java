package dev.mutate.cli;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;

/**
 * Settings for the hundreds of JVMs that the end-to-end tests start, most of which live for a
 * second or two. They spend that time on loading and compiling classes, so they compile later, and
 * map what they can from archives (class-data sharing).
 */
final class QuickStart {
  private static final Path JAR = Path.of(System.getProperty("mutate.jar"));
  private static final Path FOLDER = JAR.resolveSibling("shared-classes");
  private static final Path COORDINATOR = FOLDER.resolve("coordinator.jsa");

  /** The JVM shares no library from behind a folder on the class path, as a worker has them. */
  private static final Path JDK = FOLDER.resolve("jdk.jsa");

  private static final String COMPILER = "-XX:TieredStopAtLevel=1 -XX:CompileThresholdScaling=4";

  /** Not for workers, which must verify the woven classes. */
  static final String TRUSTING =
      "-XX:+UseSerialGC -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote";

  private static boolean isPrepared;

  private QuickStart() {}

  static List<String> coordinatorFlags() throws IOException {
    prepare();
    List<String> flags = new ArrayList<>(List.of(TRUSTING.split(" ")));
    // Other tests have the other cores. So a run has one job, unless its test asks for more.
    flags.addAll(List.of("-XX:ActiveProcessorCount=1", "-XX:-Inline", "-Xmx512m"));
    if (Files.exists(COORDINATOR)) {
      flags.add("-XX:SharedArchiveFile=" + COORDINATOR);
    }
    return flags;
  }

  /** Reaches every JVM below a process: workers, build tools and their compilers. */
  static void addTo(Map<String, String> environment) throws IOException {
    prepare();
    String archive = Files.exists(JDK) ? " \"-XX:SharedArchiveFile=" + JDK + "\"" : "";
    environment.merge("JAVA_TOOL_OPTIONS", COMPILER + archive, (own, ours) -> ours + " " + own);
    environment.merge("MAVEN_OPTS", TRUSTING, (own, ours) -> ours + " " + own);
  }

  /** Without the line in which each JVM says that it has read the variable. */
  static String withoutEcho(String output) {
    return output.replaceAll("(?m)^Picked up JAVA_TOOL_OPTIONS: .*\\R", "");
  }

  /** The first of Failsafe's forks makes the archives, and the others wait for it. */
  private static synchronized void prepare() throws IOException {
    if (isPrepared) {
      return;
    }
    isPrepared = true;
    Path stamp = FOLDER.resolve("made-for");
    String wanted = Files.getLastModifiedTime(JAR) + " " + Command.JAVA + " " + Runtime.version();
    try (FileChannel lock = FileChannel.open(JAR.resolveSibling("sharing.lock"), CREATE, WRITE)) {
      lock.lock();
      if (!Files.exists(stamp) || !Files.readString(stamp).equals(wanted)) {
        FileUtils.deleteDirectory(FOLDER.toFile());
        makeArchives();
        Files.writeString(stamp, wanted);
      }
    }
  }

  /** Learns the classes from one run. Where a step fails, the tests go without an archive. */
  private static void makeArchives() throws IOException {
    Sample sample = Ages.in(FOLDER).compile();
    Process run =
        java(
            "-XX:DumpLoadedClassList=coordinator.list -jar",
            JAR.toString(),
            "run",
            "--classes=classes",
            "--tests=tests",
            "--classpath=" + sample.classPath(),
            "--sources=src/main/java",
            "--jobs=1",
            "--jvm-arg=-XX:DumpLoadedClassList=worker.list");
    run.onExit().join();
    Process coordinator = dump("coordinator.list", COORDINATOR, JAR.toString());
    Process jdk = dump("worker.list", JDK, "");
    coordinator.onExit().join();
    jdk.onExit().join();
  }

  private static Process dump(String list, Path archive, String classPath) throws IOException {
    return java(
        "-Xshare:dump -XX:SharedClassListFile=" + list,
        "-XX:ExtraSharedClassListFile=" + Path.of(System.getProperty("java.home"), "lib/classlist"),
        "-XX:SharedArchiveFile=" + archive,
        "-Djava.class.path=" + classPath);
  }

  private static Process java(String flags, String... arguments) throws IOException {
    List<String> line = new ArrayList<>(List.of(Command.JAVA));
    line.addAll(List.of((COMPILER + " " + flags).split(" ")));
    line.addAll(List.of(arguments));
    return new ProcessBuilder(line)
        .directory(FOLDER.toFile())
        .redirectErrorStream(true)
        .redirectOutput(ProcessBuilder.Redirect.appendTo(FOLDER.resolve("log").toFile()))
        .start();
  }
}
