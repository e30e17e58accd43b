package dev.mutate.cli.notices;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes the notices for the jars on its own class path, which are those that the build joins. */
public final class Notices {
  private static final String HEAD =
      """
      Third-party notices

      Mutate holds the libraries below. Each entry refers to its licence and NOTICE texts, which
      follow the list. The source code of each is at the address given.
      """;

  private final List<BundledJar> jars;

  /** Each text once, with its number: a dozen of the jars have the same licence. */
  private final Map<String, Integer> texts = new LinkedHashMap<>();

  private Notices(List<BundledJar> jars) {
    this.jars = jars;
  }

  /** Takes the file to write. */
  public static void main(String[] arguments) throws IOException {
    List<BundledJar> jars = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (entry.endsWith(".jar")) {
        jars.addAll(BundledJar.of(Path.of(entry)));
      }
    }
    String text = new Notices(jars).text(Library.all());
    Path file = Path.of(arguments[0]);
    Files.createDirectories(requireNonNull(file.getParent()));
    Files.writeString(file, text);
  }

  private String text(List<Library> libraries) throws IOException {
    for (BundledJar jar : jars) {
      if (!jar.isOurs() && libraries.stream().noneMatch(library -> library.isIn(jar))) {
        throw new IOException(
            "The library '%s' is bundled, but has no notice. Add it to cli/src/packaging/notices/%s."
                .formatted(jar.name(), Library.LIST));
      }
    }
    StringBuilder all = new StringBuilder(HEAD);
    for (Library library : libraries) {
      all.append(entry(library));
    }
    texts.forEach(
        (text, number) ->
            all.append("\n\n======== Text " + number + " ========\n\n" + text + "\n"));
    return all.toString();
  }

  private String entry(Library library) throws IOException {
    List<BundledJar> own =
        jars.stream()
            .filter(jar -> library.version().isEmpty() && !jar.isOurs() && library.isIn(jar))
            .toList();
    String version =
        own.stream().map(BundledJar::name).sorted().collect(Collectors.joining(", "))
            + library.version();
    if (version.isEmpty() || jars.stream().noneMatch(library::isIn)) {
      throw new IOException(
          "No bundled jar has %s, or none tells its version. Mend or delete its entry in %s."
              .formatted(library.name(), Library.LIST));
    }
    return "\n"
        + library.name()
        + "\n"
        + field("Version", version)
        + field("Licence", library.licence())
        + field("Note", library.note())
        + field("Source", library.source())
        + field("Code", String.join(", ", library.code()))
        + field("Texts", textNumbers(library, own));
  }

  private String textNumbers(Library library, List<BundledJar> own) throws IOException {
    List<String> found = new ArrayList<>();
    own.forEach(jar -> found.addAll(jar.texts()));
    if (found.isEmpty()) {
      found.add(Library.resource(library.licence() + ".txt"));
    }
    for (String name : library.texts()) {
      found.add(Library.resource(name));
    }
    return found.stream()
        .map(text -> text.replace("\r\n", "\n").replaceFirst("^\n+", "").stripTrailing())
        .map(text -> texts.computeIfAbsent(text, unused -> texts.size() + 1).toString())
        .distinct()
        .collect(Collectors.joining(", "));
  }

  private static String field(String name, String value) {
    return value.isEmpty() ? "" : "  %-8s %s".formatted(name + ":", value) + "\n";
  }
}
