package dev.mutate.runner.setup;

import dev.mutate.model.ProjectModule;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The class path of a module's workers.
 *
 * @param project the classes and the tests, and those of the build's other modules
 * @param all those, the user's libraries, the launcher and the worker
 */
public record TestClassPath(List<Path> project, List<Path> all) {

  /** Finds files on a class path, by the JVM's own rules. It is not for loading classes. */
  public static URLClassLoader lookUp(List<Path> entries) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path entry : entries) {
      urls.add(entry.toUri().toURL());
    }
    return new URLClassLoader(urls.toArray(URL[]::new), null);
  }

  /**
   * Tests are unpacked, since they are written to run from a folder and open resources as files.
   */
  public static TestClassPath of(ProjectModule module, Jdk jdk, Scratch scratch)
      throws IOException {
    List<Path> project = new ArrayList<>();
    for (Path root : module.leaders()) {
      boolean unpack = module.judges().contains(root) || Jars.isSignedOrSealed(root);
      project.add(unpack ? Jars.unpack(root, jdk.release(), scratch) : root);
    }
    List<Path> all = new ArrayList<>(project);
    if (hasRelations(module)) {
      // Before the user's copy: the worker and the engine must be of one version.
      all.add(scratch.bundled("metamorphic").orElseThrow());
    }
    all.addAll(module.dependencies());
    project.addAll(module.roots().subList(project.size(), module.roots().size()));
    all.addAll(Engines.missingFrom(all, scratch));
    all.add(scratch.bundled("worker").orElseThrow());
    return new TestClassPath(List.copyOf(project), List.copyOf(all));
  }

  private static boolean hasRelations(ProjectModule module) throws IOException {
    try (URLClassLoader libraries = lookUp(module.libraries())) {
      return !module.relations().isEmpty() || libraries.findResource(Plugins.API) != null;
    }
  }
}
