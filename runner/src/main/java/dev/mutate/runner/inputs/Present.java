package dev.mutate.runner.inputs;

import dev.mutate.history.Input;
import dev.mutate.model.Hash;
import dev.mutate.model.Occasion;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.Settings;
import dev.mutate.mutator.digest.ClassDigest;
import dev.mutate.runner.setup.Jdk;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Today's hash of each input of a module. It is 0 for one that is absent. */
public final class Present {
  /** The names of the {@link Input.Kind#WHOLE} inputs. */
  static final String CODE = "code";

  static final String RESOURCES = "resources";
  static final String SUITE = "suite";

  /** The name of the input that stands for all environment variables. */
  private static final String ALL_VARIABLES = "*";

  private static final String CLASS_FILE = ".class";

  /** What a shell or a terminal sets anew each time. */
  private static final Pattern PASSING_VARIABLE =
      Pattern.compile("_|(OLD)?PWD|SHLVL|COLUMNS|LINES|(TERM|SSH|XDG|TMUX|WINDOW).*");

  private final Codebase codebase;
  private final List<String> testClasses;
  private final Places places;
  private final Setup setup;
  private final List<NavigableMap<String, LongSupplier>> roots;

  /**
   * Looks at a module.
   *
   * @param testClasses those that the options choose
   */
  public Present(
      Codebase codebase,
      List<String> testClasses,
      ProjectModule module,
      Jdk jdk,
      Settings settings) {
    this.codebase = codebase;
    this.testClasses = testClasses;
    places = new Places(module.workdir(), List.of(), List.of());
    setup = new Setup(module, jdk, settings, places);
    roots = module.roots().stream().map(root -> Entries.of(root, jdk.release())).toList();
    roots.forEach(entries -> entries.keySet().removeIf(name -> classAt(name).isPresent()));
  }

  public long hash(Input.Kind kind, String name) {
    try {
      return switch (kind) {
        case METHOD -> codebase.methodHash(name);
        case CLASS -> codebase.classHash(name, ClassDigest::shape);
        case MEMBERS -> codebase.classHash(name, ClassDigest::members);
        case TESTS -> codebase.testsHash(name);
        case RESOURCE -> resource(name);
        case FILE -> file(places.file(name));
        case LISTING ->
            Hash.inAnyOrder(
                Stream.ofNullable(places.file(name).toFile().list()).flatMap(Stream::of));
        case VARIABLE -> variable(name);
        case WHOLE -> whole(name);
        case SETUP -> setup.hash(Occasion.valueOf(name));
      };
    } catch (InvalidPathException fromAnotherSystem) {
      return 0;
    }
  }

  private long whole(String name) {
    return switch (name) {
      case CODE -> codebase.hash();
      case SUITE -> Hash.inOrder(testClasses.stream()) + Codebase.declarations(codebase.tests());
      default -> resourcesBelow("");
    };
  }

  /** A folder stands for all below it, since a scanner reads a jar's entries unseen. */
  private long resource(String name) {
    String folder = name.isEmpty() || name.endsWith("/") ? name : name + "/";
    Stream<ClassDigest> classes = Stream.concat(classAt(name).stream(), codebase.below(folder));
    return Hash.inOrder(
        Stream.of(
            Hash.inAnyOrder(classes.map(type -> List.of(type.key(), type.shape(), type.members()))),
            Entries.hash(
                roots.stream()
                    .flatMap(
                        entries -> entries.subMap(name, true, name, true).entrySet().stream())),
            resourcesBelow(folder)));
  }

  private long resourcesBelow(String folder) {
    return Entries.hash(
        roots.stream()
            .flatMap(
                entries ->
                    entries.subMap(folder, folder + Character.MAX_VALUE).entrySet().stream()));
  }

  private Optional<ClassDigest> classAt(String resource) {
    return resource.endsWith(CLASS_FILE)
        ? codebase.type(resource.substring(0, resource.length() - CLASS_FILE.length()))
        : Optional.empty();
  }

  private static long file(Path file) {
    if (Files.isRegularFile(file)) {
      return Entries.checksum(file);
    }
    return Files.exists(file) ? 1 : 0;
  }

  private long variable(String name) {
    Stream<String> names =
        name.equals(ALL_VARIABLES)
            ? System.getenv().keySet().stream().filter(PASSING_VARIABLE.asMatchPredicate().negate())
            : Stream.of(name);
    return Hash.inAnyOrder(
        names
            .filter(each -> System.getenv(each) != null)
            .map(each -> each + "=" + places.withoutPaths(System.getenv(each))));
  }
}
