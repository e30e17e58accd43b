package dev.mutate.project.builds;

import dev.mutate.model.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Maven build. An extension of ours, in {@code maven-extension}, answers from inside it. */
final class Maven implements BuildTool {
  static final String POM = "pom.xml";

  private static final String ERROR = "[ERROR]";
  private static final Pattern BOILERPLATE =
      Pattern.compile(
          "( ?-> )?\\[Help \\d+].*|COMPILATION ERROR.*|To see the full stack trace.*"
              + "|Re-run Maven using.*|For more information about the errors.*"
              + "|After correcting the problems.*|\\s*mvn <args> -r.*");

  private final BuildRequest request;
  private final Path root;

  /** A module is built from the top of its reactor, so that its siblings need not be installed. */
  Maven(BuildRequest request) throws IOException {
    this.request = request;
    Path top = request.folder();
    Set<Path> seen = new HashSet<>();
    while (seen.add(top)) {
      top = aggregatorOf(top).orElse(top);
    }
    root = top;
  }

  /** It is in a folder above, or it is the parent, which may lie anywhere. */
  private static Optional<Path> aggregatorOf(Path module) throws IOException {
    Stream<Path> above = Stream.iterate(module.getParent(), Objects::nonNull, Path::getParent);
    for (Path folder :
        Stream.concat(above, folders(module, "parent/relativePath").stream()).toList()) {
      if (modulesOf(folder).contains(module)) {
        return Optional.of(folder);
      }
    }
    return Optional.empty();
  }

  /** Without those that only a profile adds. */
  private static List<Path> modulesOf(Path folder) throws IOException {
    return folders(folder, "modules/module");
  }

  /** Those that the POM in a folder names, by themselves or by their POMs. */
  private static List<Path> folders(Path folder, String elements) throws IOException {
    Path pom = folder.resolve(POM);
    XmlNode project =
        Files.isRegularFile(pom) && Files.isReadable(pom)
            ? XmlNode.read(pom).orElse(XmlNode.EMPTY)
            : XmlNode.EMPTY;
    return project.texts(elements).stream()
        .map(name -> folder.resolve(name.strip().replaceFirst("pom\\.xml$", "")).normalize())
        .toList();
  }

  @Override
  public String name() {
    return "Maven";
  }

  @Override
  public Path root() {
    return root;
  }

  @Override
  public List<String> launcher() {
    return Stream.iterate(
            request.folder(),
            folder ->
                folder != null && (folder.startsWith(root) || Files.exists(folder.resolve(POM))),
            Path::getParent)
        .flatMap(folder -> BuildTool.wrapper(folder, "mvnw", ".cmd").stream())
        .findFirst()
        .orElse(List.of(IS_WINDOWS ? "mvn.cmd" : "mvn"));
  }

  @Override
  public List<String> arguments(Path scratch, Optional<Path> answer) throws IOException {
    // JaCoCo can instrument classes in place, and RAT can fail on the files in our output folder.
    List<String> arguments =
        new ArrayList<>(List.of("--batch-mode", "-Djacoco.skip=true", "-Drat.skip=true"));
    if (!root.equals(request.folder())) {
      arguments.addAll(List.of("--file", root.resolve(POM).toString()));
      // Naming an aggregator would leave out its modules.
      if (modulesOf(request.folder()).isEmpty()) {
        arguments.addAll(
            List.of("--projects", root.relativize(request.folder()).toString(), "--also-make"));
      }
    }
    if (answer.isPresent()) {
      arguments.add("-Dmaven.ext.class.path=" + BuildTool.unpack("extension.jar", scratch));
      arguments.add("-Dmutate.answer=" + answer.get());
      arguments.add("-Dmutate.phases=" + phases());
    }
    arguments.addAll(request.arguments());
    // An earlier phase after the user's would take back the jars that it made.
    if (request.arguments().stream().noneMatch(Set.of("package", "verify", "install")::contains)) {
      arguments.add(request.withTests() ? "process-test-classes" : "process-classes");
    }
    return arguments;
  }

  private String phases() {
    if (!request.withTests()) {
      return "compile";
    }
    return request.withIntegrationTests() ? "test,integration-test,verify" : "test";
  }

  @Override
  public boolean isBuildFile(String path) {
    return path.matches("(.*/)?(pom\\.xml|\\.mvn/.*)");
  }

  @Override
  public List<Path> settings() {
    Path home = Path.of(System.getProperty("user.home"));
    return Stream.of(".m2/settings.xml", ".m2/toolchains.xml", ".mavenrc")
        .map(home::resolve)
        .toList();
  }

  @Override
  public List<String> causes(List<String> output) {
    int verdict = Math.max(0, output.indexOf("[INFO] BUILD FAILURE"));
    List<String> closing = errors(output.subList(verdict, output.size()));
    // The compiler's errors come again after the verdict; other plugins give theirs only before it.
    List<String> causes = new ArrayList<>(errors(output.subList(0, verdict)));
    causes.removeAll(new HashSet<>(closing));
    causes.addAll(closing);
    return causes;
  }

  private static List<String> errors(List<String> lines) {
    return lines.stream()
        .filter(line -> line.startsWith(ERROR))
        .map(line -> line.replaceFirst("^(\\[ERROR] ?)+", ""))
        .map(line -> BOILERPLATE.matcher(line).replaceAll("").stripTrailing())
        .filter(line -> !line.isEmpty())
        .toList();
  }

  @Override
  public List<BuiltModule> modules(List<XmlNode> answer, Progress progress) throws IOException {
    List<BuiltModule> modules = new ArrayList<>();
    List<String> names = answer.stream().map(module -> module.text("name")).toList();
    for (XmlNode module : answer) {
      String name = module.text("name");
      List<BuiltModule.Suite> suites = new ArrayList<>();
      for (XmlNode suite : module.all("suite")) {
        if (request.withIntegrationTests() || suite.text("phase").equals("test")) {
          new Surefire(module, suite).suite(progress).ifPresent(suites::add);
        }
      }
      modules.add(
          BuiltModule.of(
              Collections.frequency(names, name) > 1 ? module.text("group") + ":" + name : name,
              module,
              suites));
    }
    return modules;
  }
}
