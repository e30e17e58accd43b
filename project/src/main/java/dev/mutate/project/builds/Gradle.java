package dev.mutate.project.builds;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Gradle build. An init script of ours, {@code describe.gradle}, answers from inside it. */
final class Gradle implements BuildTool {
  private static final Pattern COMPILER_ERROR = Pattern.compile("e: .*|\\S.*:\\d+: error: .*");

  private final BuildRequest request;
  private final Path root;

  Gradle(BuildRequest request) {
    this.request = request;
    root = withSettings(request.folder()).orElse(request.folder());
  }

  /** A subproject need not have a script of its own. */
  static boolean builds(Path folder) {
    return has(folder, "build")
        || has(folder, "settings")
        || (Files.isDirectory(folder.resolve("src")) && withSettings(folder).isPresent());
  }

  private static Optional<Path> withSettings(Path folder) {
    return Stream.iterate(folder, Objects::nonNull, Path::getParent)
        .filter(each -> has(each, "settings"))
        .findFirst();
  }

  private static boolean has(Path folder, String script) {
    return Stream.of(".gradle", ".gradle.kts")
        .anyMatch(ending -> Files.isRegularFile(folder.resolve(script + ending)));
  }

  @Override
  public String name() {
    return "Gradle";
  }

  @Override
  public Path root() {
    return root;
  }

  @Override
  public List<String> launcher() {
    return BuildTool.wrapper(root, "gradlew", ".bat")
        .orElse(List.of(IS_WINDOWS ? "gradle.bat" : "gradle"));
  }

  @Override
  public List<String> arguments(Path scratch, Optional<Path> answer) throws IOException {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "--console=plain",
                // The script looks at the projects while tasks run, which these forbid.
                "-Dorg.gradle.configuration-cache=false",
                "-Dorg.gradle.unsafe.isolated-projects=false",
                "--init-script",
                BuildTool.unpack("describe.gradle", scratch).toString(),
                "-Pmutate.tasks=" + String.join(",", tasks())));
    answer.ifPresent(folder -> arguments.add("-Pmutate.answer=" + folder));
    arguments.addAll(request.arguments());
    arguments.add("mutatePrepare");
    return arguments;
  }

  private List<String> tasks() {
    if (!request.withTests()) {
      return List.of();
    }
    return request.testTasks().isEmpty() ? List.of("test") : request.testTasks();
  }

  @Override
  public boolean isBuildFile(String path) {
    return path.matches(
        "(buildSrc|gradle)/.*|.*\\.(gradle|gradle\\.kts|lockfile|versions\\.toml)|(.*/)?gradle\\.properties");
  }

  @Override
  public List<Path> settings() {
    Path home =
        Optional.ofNullable(System.getenv("GRADLE_USER_HOME"))
            .map(Path::of)
            .orElse(Path.of(System.getProperty("user.home"), ".gradle"));
    return Stream.of("gradle.properties", "init.gradle", "init.gradle.kts", "init.d")
        .map(home::resolve)
        .toList();
  }

  @Override
  public List<String> causes(List<String> output) {
    List<String> verdict =
        output.stream()
            .dropWhile(line -> !line.matches("\\* (Where|What went wrong):"))
            .takeWhile(line -> !line.equals("* Try:"))
            .filter(line -> !line.startsWith("* "))
            .toList();
    Set<String> told = verdict.stream().map(String::strip).collect(Collectors.toSet());
    return Stream.concat(
            output.stream()
                .filter(COMPILER_ERROR.asMatchPredicate())
                .filter(line -> !told.contains(line)),
            verdict.stream())
        .toList();
  }

  @Override
  public List<BuiltModule> modules(List<XmlNode> answer, Progress progress) throws IOException {
    Set<String> known = new TreeSet<>();
    answer.forEach(module -> known.addAll(module.texts("testTask")));
    for (String task : request.testTasks()) {
      if (!known.contains(task)) {
        throw new BadInputException(
            "--test-task %s is no test task of %s. Its test tasks: %s."
                .formatted(
                    task, request.folder(), known.isEmpty() ? "none" : String.join(", ", known)));
      }
    }
    Map<Path, List<Path>> archives = new HashMap<>();
    answer.stream()
        .flatMap(module -> module.all("archive").stream())
        .forEach(each -> archives.put(Path.of(each.text("file")), each.files("part", root)));
    List<BuiltModule> modules = new ArrayList<>();
    for (XmlNode module : answer) {
      List<BuiltModule.Suite> suites = new ArrayList<>();
      for (XmlNode task : module.all("suite")) {
        if (task.text("enabled").equals("true")) {
          suites.add(new GradleTask(module, task, archives).suite());
        } else {
          progress.note(
              "The build skips the tests of %s: %s is disabled, or its onlyIf is false."
                  .formatted(module.text("name"), task.text("id")));
        }
      }
      modules.add(BuiltModule.of(module.text("name"), module, suites));
    }
    return modules;
  }
}
