package dev.mutate.project.builds;

import dev.mutate.model.Hash;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a project's files are like now, as far as that decides whether to call its build tool. */
final class Fingerprint {
  private static final Set<String> NOT_INPUTS =
      Set.of(".git", ".hg", ".gradle", ".kotlin", ".idea", ".mutate", "node_modules");

  private static final Pattern TOOL_VARIABLE =
      Pattern.compile(
          "JAVA_HOME|(MAVEN|GRADLE)_(OPTS|ARGS|CONFIG|USER_HOME)|ORG_GRADLE_PROJECT_.*");

  private static final Pattern WORD = Pattern.compile("\\w+");

  private final List<XmlNode> answer;
  private final Set<Path> skipped = new HashSet<>();
  private final Map<Path, BasicFileAttributes> inputs = new TreeMap<>();
  private final Set<Path> buildFiles = new TreeSet<>();

  /**
   * Looks at the files.
   *
   * @param answer the tool's last, which names the folders
   * @param output our own folder
   */
  Fingerprint(BuildTool tool, List<XmlNode> answer, BuildRequest request, Path output)
      throws IOException {
    this.answer = answer;
    skipped.add(output);
    skipped.addAll(named("buildFolder"));
    Set<Path> roots = new TreeSet<>(List.of(tool.root()));
    Stream.of("folder", "source", "input")
        .flatMap(element -> named(element).stream())
        .filter(folder -> !folder.startsWith(tool.root()))
        .forEach(roots::add);
    for (Path root : roots) {
      inputs.putAll(filesBelow(root));
    }
    inputs.keySet().stream()
        .filter(file -> file.startsWith(tool.root()))
        .filter(
            file ->
                tool.isBuildFile(
                    tool.root().relativize(file).toString().replace(File.separatorChar, '/')))
        .forEach(buildFiles::add);
    Stream<Path> inArguments =
        request.arguments().stream()
            .map(argument -> new File(argument.replaceFirst("^(-[^=]*=|-g?[st](?=.))", "")))
            .map(
                file ->
                    file.isAbsolute() ? file : new File(request.folder().toFile(), file.getPath()))
            .filter(File::isFile)
            .map(File::toPath);
    for (Path each :
        Stream.of(named("buildFile").stream(), tool.settings().stream(), inArguments)
            .flatMap(all -> all)
            .toList()) {
      Map<Path, BasicFileAttributes> files = filesBelow(each);
      inputs.putAll(files);
      buildFiles.addAll(files.keySet());
    }
  }

  private List<Path> named(String element) {
    return answer.stream()
        .flatMap(module -> module.files(element, Path.of(module.text("folder"))).stream())
        .distinct()
        .toList();
  }

  private Map<Path, BasicFileAttributes> filesBelow(Path root) throws IOException {
    Map<Path, BasicFileAttributes> files = new TreeMap<>();
    Files.walkFileTree(
        root,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            boolean isSkipped =
                skipped.contains(folder)
                    || NOT_INPUTS.contains(String.valueOf(folder.getFileName()));
            return isSkipped && !folder.equals(root)
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            files.put(file, attributes);
            return FileVisitResult.CONTINUE;
          }

          /** It is absent, unreadable, or a link that leads in a circle. */
          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure) {
            return FileVisitResult.CONTINUE;
          }
        });
    return files;
  }

  /**
   * Stands for all that can change the tool's answer: build files, the variables that they name,
   * and whether the libraries are there.
   */
  long model() throws IOException {
    List<Object> parts = new ArrayList<>();
    Set<String> words = new HashSet<>();
    for (Path file : buildFiles) {
      String text =
          Files.isRegularFile(file) && Files.isReadable(file)
              ? Files.readString(file, StandardCharsets.ISO_8859_1)
              : "";
      parts.addAll(List.of(file, text));
      WORD.matcher(text).results().forEach(word -> words.add(word.group()));
    }
    new TreeMap<>(System.getenv())
        .forEach(
            (name, value) -> {
              if ((words.contains(name) && name.length() > 1)
                  || TOOL_VARIABLE.matcher(name).matches()) {
                parts.add(name + "=" + value);
              }
            });
    libraries().stream().filter(Files::isRegularFile).forEach(parts::add);
    return Hash.inOrder(parts.stream());
  }

  /** Stands for all that a build reads or makes. */
  long tree() throws IOException {
    Map<Path, BasicFileAttributes> all = new TreeMap<>(inputs);
    for (Path each :
        Stream.of(named("classes"), named("testClasses"), libraries())
            .flatMap(List::stream)
            .distinct()
            .toList()) {
      all.putAll(filesBelow(each));
    }
    return Hash.inOrder(
        all.entrySet().stream()
            .map(
                file ->
                    file.getKey()
                        + " "
                        + file.getValue().size()
                        + " "
                        + file.getValue().lastModifiedTime()));
  }

  /** Without the build's own, which a compiler makes again. */
  private List<Path> libraries() {
    return Stream.of("dependency/path", "suite/entry", "framework")
        .flatMap(element -> named(element).stream())
        .filter(
            entry ->
                Stream.iterate(entry, Objects::nonNull, Path::getParent)
                    .noneMatch(skipped::contains))
        .toList();
  }

  /** Whether a file changed after this time, and so perhaps after the build had read it. */
  boolean hasChangedSince(Instant start, boolean onlyBuildFiles) {
    Instant now = Instant.now();
    return inputs.entrySet().stream()
        .filter(file -> !onlyBuildFiles || buildFiles.contains(file.getKey()))
        .map(file -> file.getValue().lastModifiedTime().toInstant())
        .anyMatch(time -> time.isAfter(start) && !time.isAfter(now));
  }
}
