package dev.mutate.runner.inputs;

import dev.mutate.model.Hash;
import dev.mutate.model.Occasion;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.Settings;
import dev.mutate.model.TestTask;
import dev.mutate.runner.setup.Jdk;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TimeZone;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The hashes of what every test runs on. */
final class Setup {
  /** The parts, each named by the occasion that a change to it gives. */
  static final List<Occasion> PARTS =
      List.of(Occasion.VERSION, Occasion.JDK, Occasion.LIBRARIES, Occasion.OPTIONS);

  private static final List<String> JVM_VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");
  private static final Pattern NAMES_A_FILE =
      Pattern.compile("(-javaagent:|-agentpath:|-XX:VMOptionsFile=|@)([^=]+)(.*)");

  private final ProjectModule module;
  private final Jdk jdk;
  private final Settings settings;
  private final Places places;

  Setup(ProjectModule module, Jdk jdk, Settings settings, Places places) {
    this.module = module;
    this.jdk = jdk;
    this.settings = settings;
    this.places = places;
  }

  long hash(Occasion part) {
    return switch (part) {
      case VERSION -> content(ownCode());
      case JDK ->
          Hash.inOrder(
              Stream.of(
                  jdk.build(),
                  System.getProperty("os.name"),
                  System.getProperty("os.arch"),
                  System.getProperty("native.encoding"),
                  Locale.getDefault(),
                  offsets(TimeZone.getDefault())));
      case LIBRARIES ->
          Hash.inOrder(withThoseTheyName(module.libraries()).stream().map(this::content));
      default -> options();
    };
  }

  /** Machines have several names for one zone. */
  private static String offsets(TimeZone zone) {
    return zone.getRawOffset() + " " + zone.toZoneId().getRules().getTransitions();
  }

  private long options() {
    TestTask task = module.task();
    Stream<Object> own =
        Stream.of(
            settings.tests().tags(task.filter()),
            settings.tests().tests(task.filter()),
            task.filter().engines(),
            task.hiddenVariables(),
            task.classesPerJvm(),
            moduleDescriptors(),
            settings.skipFailingTests(),
            settings.timeout(),
            settings.seed(),
            module.testsComeFirst());
    Stream<String> arguments =
        Stream.concat(
            JVM_VARIABLES.stream().map(name -> Objects.requireNonNullElse(System.getenv(name), "")),
            module.jvmArgs().stream());
    Stream<String> variables =
        task.variables().entrySet().stream()
            .map(each -> places.withoutPaths(each.toString()))
            .sorted();
    return Hash.inOrder(
        Stream.concat(own, Stream.concat(arguments.map(this::portable), variables)));
  }

  /** The JVM reads these before any test. */
  private List<Long> moduleDescriptors() {
    return module.roots().stream()
        .filter(module.task().modulePath().taken()::contains)
        .map(root -> root.resolve("module-info.class"))
        .filter(Files::exists)
        .map(Entries::checksum)
        .toList();
  }

  private String portable(String argument) {
    Matcher match = NAMES_A_FILE.matcher(argument);
    return match.matches()
        ? match.group(1)
            + Entries.checksum(module.workdir().resolve(match.group(2)))
            + places.withoutPaths(match.group(3))
        : places.withoutPaths(argument);
  }

  /** A folder that holds the tests' working directory holds our output too. */
  private long content(Path library) {
    boolean onlyClasses = module.workdir().startsWith(library);
    return Entries.hash(
        Entries.of(library, jdk.release()).entrySet().stream()
            .filter(entry -> !onlyClasses || entry.getKey().endsWith(".class")));
  }

  /** A jar's manifest can add others to the class path. */
  private static Set<Path> withThoseTheyName(List<Path> libraries) {
    Set<Path> all = new LinkedHashSet<>();
    Deque<Path> left = new ArrayDeque<>(libraries);
    while (!left.isEmpty()) {
      Path library = left.remove();
      if (Files.exists(library) && all.add(library)) {
        left.addAll(namedBy(library));
      }
    }
    return all;
  }

  private static List<Path> namedBy(Path library) {
    try (JarFile jar = new JarFile(library.toFile(), false)) {
      return Stream.ofNullable(jar.getManifest())
          .flatMap(
              manifest ->
                  Stream.ofNullable(
                      manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH)))
          .flatMap(names -> Stream.of(names.strip().split("\\s+")))
          .map(name -> library.toUri().resolve(name))
          .filter(uri -> "file".equals(uri.getScheme()))
          .map(Path::of)
          .filter(named -> !library.startsWith(named))
          .toList();
    } catch (IOException | IllegalArgumentException noJar) {
      return List.of();
    }
  }

  private static Path ownCode() {
    return Path.of(
        URI.create(Setup.class.getProtectionDomain().getCodeSource().getLocation().toString()));
  }
}
