package dev.mutate.project.builds;

import static java.util.Objects.requireNonNull;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Hash;
import dev.mutate.model.Progress;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Calls the build tool no more than is needed: for its model if a build file has changed, only to
 * compile if another file has, and else not at all.
 */
final class Answers {
  /** Of the answer and its stamps. One of another format is asked for anew. */
  private static final int FORMAT = 2;

  /** Another version of Mutate may ask another question. */
  private static final String VERSION =
      String.valueOf(Answers.class.getPackage().getImplementationVersion());

  private final BuildTool tool;
  private final BuildRequest request;
  private final Path scratch;
  private final Path folder;
  private final Path stamps;
  private final Invocation invocation;

  /**
   * Looks at the answers in a folder.
   *
   * @param scratch lies in the output folder
   */
  Answers(BuildTool tool, BuildRequest request, Path scratch) {
    this.tool = tool;
    this.request = request;
    this.scratch = scratch;
    folder = scratch.resolve(request.withTests() ? "model-with-tests" : "model");
    stamps = scratch.resolve(folder.getFileName() + ".stamps");
    invocation =
        new Invocation(
            tool, request.folder(), scratch.resolve(tool.name().toLowerCase(Locale.ROOT) + ".log"));
  }

  /** A description of each module, which is compiled. */
  List<XmlNode> current(Progress progress) throws IOException {
    List<XmlNode> answer = read(folder);
    List<String> stored =
        answer.isEmpty() || !Files.exists(stamps)
            ? List.of()
            : Files.readAllLines(stamps, StandardCharsets.ISO_8859_1);
    boolean isKnown = false;
    if (!stored.isEmpty()) {
      Fingerprint now = look(answer);
      isKnown = stored.get(0).equals(modelStamp(now, answer));
      if (isKnown && stored.contains(Long.toString(now.tree()))) {
        return answer;
      }
    }
    Instant start = Instant.now();
    if (isKnown) {
      progress.phase("Compiling with " + tool.name(), 0);
      invocation.run(tool.arguments(scratch, Optional.empty()));
    } else {
      progress.phase("Building with " + tool.name(), 0);
      answer = ask();
    }
    Fingerprint after = look(answer);
    Files.write(
        stamps,
        List.of(
            after.hasChangedSince(start, true) ? "" : modelStamp(after, answer),
            after.hasChangedSince(start, false) ? "" : Long.toString(after.tree())));
    return answer;
  }

  private Fingerprint look(List<XmlNode> answer) throws IOException {
    return new Fingerprint(tool, answer, request, requireNonNull(scratch.getParent()));
  }

  private String modelStamp(Fingerprint files, List<XmlNode> answer) throws IOException {
    return FORMAT
        + " "
        + Hash.inOrder(Stream.of(VERSION, request, tool.launcher(), answer, files.model()));
  }

  private List<XmlNode> ask() throws IOException {
    Files.deleteIfExists(stamps);
    for (Path old : filesIn(Files.createDirectories(folder))) {
      Files.delete(old);
    }
    invocation.run(tool.arguments(scratch, Optional.of(folder)));
    List<XmlNode> answer = read(folder);
    if (answer.isEmpty()) {
      throw invocation.failure(List.of("It ended without describing the modules."));
    }
    requireNoError(answer);
    return answer;
  }

  /** Refuses an answer in which the tool says that it could not give one. */
  static List<XmlNode> requireNoError(List<XmlNode> answer) {
    for (XmlNode module : answer) {
      if (!module.all("error").isEmpty()) {
        throw new BadInputException(
            "Maven could not say how the tests of %s run:\n  %s\nCheck that mvn test works."
                .formatted(module.text("name"), module.text("error")));
      }
    }
    return answer;
  }

  /** Empty if there is none, or a part is damaged. */
  static List<XmlNode> read(Path folder) throws IOException {
    List<XmlNode> modules = new ArrayList<>();
    for (Path file : filesIn(folder)) {
      Optional<XmlNode> module = XmlNode.read(file);
      if (module.isEmpty()) {
        return List.of();
      }
      modules.add(module.get());
    }
    return modules;
  }

  private static List<Path> filesIn(Path folder) {
    return Stream.ofNullable(folder.toFile().listFiles())
        .flatMap(Stream::of)
        .map(File::toPath)
        .sorted()
        .toList();
  }
}
