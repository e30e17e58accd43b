package dev.mutate.runner.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mutate.model.BadInputException;
import dev.mutate.model.ProjectModule;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/**
 * The plugins that a module's class path names in {@code META-INF/services}. They are read here and
 * not by a {@code ServiceLoader}, since the coordinator loads none of the user's code.
 *
 * @param module with the libraries that hold relations among its roots, so that they get probes and
 *     are loaded again with the classes that they call
 */
public record Plugins(ProjectModule module, List<String> relations, List<String> templates) {
  static final String API = "dev/mutate/metamorphic/Relations.class";
  private static final String RELATIONS = "META-INF/services/dev.mutate.metamorphic.Relations";
  private static final String TEMPLATES = "META-INF/services/dev.mutate.metamorphic.Template";

  public static Plugins of(ProjectModule module) throws IOException {
    Set<String> relations = new LinkedHashSet<>();
    Set<String> templates = new LinkedHashSet<>();
    List<Path> holders = new ArrayList<>();
    for (Path root : Stream.concat(module.roots().stream(), module.libraries().stream()).toList()) {
      try (URLClassLoader files = TestClassPath.lookUp(List.of(root))) {
        List<String> own = named(files, RELATIONS, root);
        List<String> proposers = named(files, TEMPLATES, root);
        if (own.isEmpty() && proposers.isEmpty() && module.relations().contains(root)) {
          throw new BadInputException(
              "--relations: %s names no plugin. Add the file %s, with the full name of each class of relations on a line."
                  .formatted(root, RELATIONS));
        }
        if (!own.isEmpty() && files.findResource(API) != null) {
          throw new BadInputException(
              root
                  + " holds a copy of Mutate's API, which may be of another version. Build it with mutate-metamorphic in the scope 'provided'.");
        }
        if (!own.isEmpty() && !module.roots().contains(root)) {
          holders.add(root);
        }
        relations.addAll(own);
        templates.addAll(proposers);
      }
    }
    return new Plugins(
        module.withRelations(holders), List.copyOf(relations), List.copyOf(templates));
  }

  private static List<String> named(URLClassLoader files, String service, Path root)
      throws IOException {
    String text;
    try (InputStream in = files.getResourceAsStream(service)) {
      text = in == null ? "" : new String(in.readAllBytes(), UTF_8);
    }
    List<String> names =
        text.lines()
            .map(line -> line.replaceAll("\uFEFF|#.*", "").strip())
            .filter(line -> !line.isEmpty())
            .toList();
    for (String name : names) {
      if (!SourceVersion.isName(name)
          || files.findResource(name.replace('.', '/') + ".class") == null) {
        throw new BadInputException(
            "%s in %s names the plugin '%s', but no such class is there. Give one full class name a line, in UTF-8, with $ before a nested class's."
                .formatted(service, root, name));
      }
    }
    return names;
  }
}
