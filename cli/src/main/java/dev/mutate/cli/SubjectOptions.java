package dev.mutate.cli;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Diff;
import dev.mutate.model.Glob;
import dev.mutate.model.Ignoring;
import dev.mutate.model.Progress;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.Scope;
import dev.mutate.project.GitChanges;
import dev.mutate.project.GivenPaths;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The options that say what to mutate, and where the results go. */
final class SubjectOptions {
  static final String PROJECT_LABEL = "PROJECT_DIR";

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  @Parameters(
      arity = "0..1",
      paramLabel = PROJECT_LABEL,
      description =
          "A Maven or Gradle project, or one of its modules. Default: the current folder, unless --classes is given.")
  private @Nullable Path project;

  @Option(
      names = "--classes",
      paramLabel = "PATH",
      description = "Jar or folder to mutate; repeatable.")
  private List<Path> classes = new ArrayList<>();

  @Option(
      names = "--tests",
      paramLabel = "PATH",
      description = "Jar or folder of compiled tests; repeatable.")
  private List<Path> tests = new ArrayList<>();

  @Option(
      names = "--relations",
      paramLabel = "PATH",
      description = "Jar or folder with plugins that hold relations or templates; repeatable.")
  private List<Path> relations = new ArrayList<>();

  @Option(
      names = "--classpath",
      paramLabel = "CP",
      description = "All else that the tests need, as java -cp takes it ('lib/*' too); repeatable.")
  private List<String> classPath = new ArrayList<>();

  @Option(
      names = "--sources",
      paramLabel = "PATH",
      description =
          "Source folder or sources jar, for diffs, reports and suppression comments; repeatable.")
  private List<Path> sources = new ArrayList<>();

  @Option(
      names = "--workdir",
      paramLabel = "DIR",
      description = "The tests' working directory. Default: the project, else the current folder.")
  private @Nullable Path workdir;

  @Option(
      names = "--include",
      paramLabel = "GLOB",
      description =
          "What to mutate: com.acme.*, com.acme.Slots#merge or com.acme.Slots#merge(II)I; repeatable.")
  private List<String> includes = new ArrayList<>();

  @Option(names = "--exclude", paramLabel = "GLOB", description = "What not to mutate; repeatable.")
  private List<String> excludes = new ArrayList<>();

  @Option(
      names = "--operators",
      paramLabel = "LIST",
      description = "Operators or sets (pit, default, all), separated by commas. Default: default.")
  private String operators = "default";

  @Option(
      names = "--ignore-calls",
      paramLabel = "GLOB",
      description =
          "Ignores calls to these methods, as it does logging; patterns as for --include; repeatable.")
  private List<String> ignoredCalls = new ArrayList<>();

  @Option(
      names = "--no-ignore",
      paramLabel = "RULE",
      split = ",",
      description =
          "Switches off ignore rules: logging, generated, do-not-mutate, comment or listed-call.")
  private List<String> rulesOff = new ArrayList<>();

  @Option(
      names = "--only",
      paramLabel = "ID",
      split = ",",
      description = "Only the mutants with these ids, or starts of ids; repeatable.")
  private List<String> only = new ArrayList<>();

  @Option(
      names = "--since",
      paramLabel = "REF",
      description =
          "Only the mutants on lines changed since this Git revision, and those that changed tests reach.")
  private @Nullable String since;

  @Option(
      names = "--java",
      paramLabel = "PATH",
      description =
          "The JVM for the tests, 17 or later. Default: the build's toolchain, else the one that runs Mutate.")
  private @Nullable Path java;

  @Option(
      names = "--jvm-arg",
      paramLabel = "ARG",
      description = "An argument for that JVM; repeatable.")
  private List<String> jvmArgs = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Output folder. Default: .mutate in the project, else in the current folder.")
  private @Nullable Path out;

  @Mixin private final BuildOptions build = new BuildOptions();

  @Nullable Path java() {
    return java;
  }

  /** What {@code --since} asks about. */
  Optional<Diff> change() {
    return Optional.ofNullable(since).map(revision -> GitChanges.since(project(), revision));
  }

  Scope scope() {
    List<String> ids =
        only.stream()
            .map(id -> id.strip().toLowerCase(Locale.ROOT))
            .filter(id -> !id.isEmpty())
            .toList();
    return new Scope(
        includes.stream().map(Glob::new).toList(),
        excludes.stream().map(Glob::new).toList(),
        Values.operators(operators),
        ids,
        Ignoring.allBut(rulesOff, ignoredCalls));
  }

  /** Checks all that can be checked before anything is written, and says where output goes. */
  Path check(boolean needsTests) {
    requireNameableFolder();
    if (classes.isEmpty()) {
      if (!tests.isEmpty()) {
        throw new BadInputException(
            "--tests needs --classes, the jar or folder to mutate. A Maven or Gradle project needs neither.");
      }
      build.check(project());
    } else if (project != null && Configuration.isTyped("--classes", command)) {
      throw new BadInputException(
          "Give either a project folder or --classes, not both "
              + project
              + " and "
              + classes.get(0)
              + ". If a * was meant for Mutate, put it in quotes.");
    } else if (needsTests && tests.isEmpty() && relations.isEmpty() && classPath.isEmpty()) {
      throw new BadInputException(
          "--classes needs --tests, the jar or folder of compiled tests, or --relations.");
    }
    return out != null ? out : project().resolve(OutputFolder.DEFAULT);
  }

  /** The modules. For a project, the flags add to what its build says. */
  List<ProjectModule> modules(OutputFolder output, boolean needsTests, Progress progress)
      throws IOException {
    ProjectModule given =
        new GivenPaths(
                classes,
                tests,
                relations,
                classPath,
                sources,
                workdir != null ? workdir : project(),
                jvmArgs)
            .toModule();
    if (!classes.isEmpty()) {
      return List.of(given);
    }
    List<ProjectModule> built = build.modules(project(), needsTests, output.build(), progress);
    if (!relations.isEmpty()) {
      requireOne(built, "--relations");
    }
    return built.stream()
        .map(
            module ->
                module
                    .withRelations(module.classes().isEmpty() ? List.of() : given.relations())
                    .withPaths(
                        given.classPath(),
                        given.sources(),
                        workdir != null ? given.workdir() : module.workdir())
                    .withJvmArgs(given.jvmArgs()))
        .toList();
  }

  /** A relation is about one module's classes, and does not load beside another's. */
  static ProjectModule requireOne(List<ProjectModule> modules, String user) {
    List<ProjectModule> owners =
        modules.stream().filter(module -> !module.classes().isEmpty()).toList();
    if (owners.size() > 1) {
      throw new BadInputException(
          "%s works on one module, but the project has %s. Give one module's folder as the project."
              .formatted(
                  user,
                  owners.stream().map(ProjectModule::name).collect(Collectors.joining(", "))));
    }
    return owners.isEmpty() ? modules.get(0) : owners.get(0);
  }

  /** The JVM reads file names in the locale's encoding, and then cannot find its own folder. */
  private static void requireNameableFolder() {
    Charset names = Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));
    if (!names.newEncoder().canEncode(System.getProperty("user.dir"))) {
      throw new BadInputException(
          "The current folder's path has characters that this locale lacks. Use a UTF-8 locale, as in LC_ALL=C.UTF-8.");
    }
  }

  /** The project root: with {@code --classes}, the current folder. */
  Path project() {
    return project != null ? project : Path.of("");
  }
}
