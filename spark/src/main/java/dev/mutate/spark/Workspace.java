package dev.mutate.spark;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;

/** A temporary folder with the command's jar, in which folders are packed and unpacked. */
final class Workspace implements Closeable {
  private static final Set<PosixFilePermission> EXECUTABLE =
      PosixFilePermissions.fromString("rwxr-xr-x");

  private final Path root = Files.createTempDirectory("mutate-spark");

  Workspace() throws IOException {
    try (InputStream jar = Workspace.class.getResourceAsStream("mutate.jar")) {
      Files.copy(requireNonNull(jar), resolve("mutate.jar"));
    }
  }

  boolean holds(Path file) {
    return file.startsWith(root);
  }

  Path resolve(String name) {
    return root.resolve(name);
  }

  ProcessBuilder mutate(List<String> arguments) {
    List<String> line =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-BytecodeVerificationRemote"));
    Stream.ofNullable(System.getenv("MUTATE_OPTS"))
        .flatMap(options -> Stream.of(options.split("\\s+")))
        .filter(option -> !option.isEmpty())
        .forEach(line::add);
    line.addAll(List.of("-jar", resolve("mutate.jar").toString()));
    line.addAll(arguments);
    return new ProcessBuilder(line);
  }

  /** Gives the exit code. Spark ends a task by an interrupt, which ends the process too. */
  static int await(ProcessBuilder command) throws IOException, InterruptedException {
    Process process = command.start();
    try {
      return process.waitFor();
    } finally {
      process.destroy();
    }
  }

  /** Makes a zip of those of a folder's files that are wanted. */
  Path pack(Path folder, Predicate<Path> isWanted, String name) throws IOException {
    try (FileSystem zip =
            FileSystems.newFileSystem(
                resolve(name), Map.of("create", true, "enablePosixFileAttributes", true));
        Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : files.skip(1).filter(isWanted).toList()) {
        Path entry =
            zip.getPath(folder.relativize(file).toString().replace(File.separatorChar, '/'));
        if (Files.isDirectory(file)) {
          Files.createDirectory(entry);
        } else if (Files.isRegularFile(file)) {
          Files.copy(file, entry, StandardCopyOption.COPY_ATTRIBUTES);
          // A build tool's wrapper must stay executable.
          Files.setPosixFilePermissions(
              entry,
              Files.isExecutable(file) ? EXECUTABLE : Set.of(PosixFilePermission.OWNER_READ));
        }
      }
    }
    return resolve(name);
  }

  Path unpack(Path archive, String name) throws IOException {
    Path folder = Files.createDirectory(resolve(name));
    try (FileSystem zip =
            FileSystems.newFileSystem(archive, Map.of("enablePosixFileAttributes", true));
        Stream<Path> entries = Files.walk(zip.getPath("/"))) {
      for (Path entry : entries.skip(1).toList()) {
        Path file = folder.resolve(entry.toString().substring(1));
        Files.copy(entry, file, StandardCopyOption.COPY_ATTRIBUTES);
        if (Files.isRegularFile(entry)) {
          file.toFile().setWritable(true);
          file.toFile().setExecutable(Files.getPosixFilePermissions(entry).equals(EXECUTABLE));
        }
      }
    }
    return folder;
  }

  @Override
  public void close() throws IOException {
    PathUtils.deleteDirectory(root, StandardDeleteOption.OVERRIDE_READ_ONLY);
  }
}
