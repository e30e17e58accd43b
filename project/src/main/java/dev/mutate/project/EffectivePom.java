package dev.mutate.project;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A POM as Maven sees it after the build: with parents, profiles and the properties that plugins
 * have set.
 */
record EffectivePom(PomElement root, Path project) {
  /** The name of a property that {@code dependency:properties} sets to an artifact's file. */
  private static final Pattern ARTIFACT = Pattern.compile("[^:]+:[^:]+:(test-)?jar(:[^:]+)?");

  String name() {
    return root.at("artifactId").text();
  }

  List<Path> classes() {
    return folders(Stream.of(root.at("build/outputDirectory")));
  }

  /** Empty where the build made no test class, even if it copied test resources. */
  List<Path> tests() throws IOException {
    for (Path folder : folders(Stream.of(root.at("build/testOutputDirectory")))) {
      try (Stream<Path> files = Files.walk(folder)) {
        if (files.anyMatch(file -> file.toString().endsWith(".class"))) {
          return List.of(folder);
        }
      }
    }
    return List.of();
  }

  /** Also the usual places of Kotlin and of generated code, which plugins add while they run. */
  List<Path> sources() {
    Stream<PomElement> added =
        root.plugin("build-helper-maven-plugin").all("executions/execution").stream()
            .filter(execution -> execution.at("goals/goal").text().equals("add-source"))
            .flatMap(execution -> execution.at("configuration/sources").children().stream());
    File generated =
        project.resolve(root.at("build/directory").text()).resolve("generated-sources").toFile();
    Stream<Path> usual =
        Stream.concat(
            Stream.of(project.resolve("src/main/kotlin")),
            Stream.ofNullable(generated.listFiles())
                .flatMap(Stream::of)
                .filter(
                    folder -> Stream.ofNullable(folder.list()).anyMatch(names -> names.length > 0))
                .map(File::toPath)
                .sorted());
    return Stream.concat(
            folders(Stream.concat(Stream.of(root.at("build/sourceDirectory")), added)).stream(),
            usual.map(Path::normalize).filter(Files::isDirectory))
        .distinct()
        .toList();
  }

  private List<Path> folders(Stream<PomElement> elements) {
    return elements
        .map(element -> project.resolve(element.text()).normalize())
        .filter(Files::isDirectory)
        .distinct()
        .toList();
  }

  /** The jars of all scopes, in no useful order. */
  List<Path> dependencies() {
    return artifacts().map(artifact -> Path.of(artifact.text())).toList();
  }

  private Stream<PomElement> artifacts() {
    return root.at("properties").children().stream()
        .filter(property -> ARTIFACT.matcher(property.name()).matches());
  }

  /** With the local repository, since POMs name agents' jars by it and the model leaves it open. */
  Map<String, String> properties() {
    Map<String, String> properties = root.at("properties").toMap();
    artifacts()
        .flatMap(artifact -> repositoryOf(artifact).stream())
        .findFirst()
        .ifPresent(repository -> properties.put("settings.localRepository", repository));
    return properties;
  }

  private static Optional<String> repositoryOf(PomElement artifact) {
    String[] coordinates = artifact.name().split(":", -1);
    String folder = "/" + coordinates[0].replace('.', '/') + "/" + coordinates[1] + "/";
    int start = artifact.text().replace(File.separatorChar, '/').lastIndexOf(folder);
    return start < 0 ? Optional.empty() : Optional.of(artifact.text().substring(0, start));
  }
}
