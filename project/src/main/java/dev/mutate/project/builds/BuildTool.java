package dev.mutate.project.builds;

import static java.util.Objects.requireNonNull;

import dev.mutate.model.Progress;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Maven or Gradle, as one project uses it. */
sealed interface BuildTool permits Maven, Gradle {
  boolean IS_WINDOWS = File.separatorChar == '\\';

  String name();

  /** The folder of the whole build. */
  Path root();

  /** The command that starts the tool. */
  List<String> launcher();

  /**
   * The arguments that compile the project.
   *
   * @param scratch takes the files that they name
   * @param answer if given, a folder in which the tool is to describe each module
   */
  List<String> arguments(Path scratch, Optional<Path> answer) throws IOException;

  /** Whether a file of the project can change that answer. Its path starts at the root. */
  boolean isBuildFile(String path);

  /** The user's files and folders that can change it too. */
  List<Path> settings();

  /** The lines of a failed build's output that say what went wrong; may be empty. */
  List<String> causes(List<String> output);

  /** Reads the answer. */
  List<BuiltModule> modules(List<XmlNode> answer, Progress progress) throws IOException;

  /** A wrapper in this folder. It goes through sh, since one from a zip is not executable. */
  static Optional<List<String>> wrapper(Path folder, String name, String windowsSuffix) {
    Path script = folder.resolve(IS_WINDOWS ? name + windowsSuffix : name);
    return Optional.of(IS_WINDOWS ? List.of(script.toString()) : List.of("sh", script.toString()))
        .filter(command -> Files.isRegularFile(script));
  }

  /** Writes a file that travels inside Mutate into a folder. */
  static Path unpack(String name, Path folder) throws IOException {
    try (InputStream content = requireNonNull(BuildTool.class.getResourceAsStream(name), name)) {
      return Files.write(folder.resolve(name), content.readAllBytes());
    }
  }
}
