package dev.mutate.runner.setup;

import dev.mutate.model.ProjectModule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The class path of a module's workers.
 *
 * @param project the classes and the tests
 * @param all those, the user's libraries, the launcher and the worker
 */
public record TestClassPath(List<Path> project, List<Path> all) {

  /**
   * Tests are unpacked, since they are written to run from a folder and open resources as files.
   */
  public static TestClassPath of(ProjectModule module, Jdk jdk, Scratch scratch)
      throws IOException {
    List<Path> project = new ArrayList<>();
    for (Path root : module.roots()) {
      boolean unpack = module.tests().contains(root) || Jars.isSignedOrSealed(root);
      project.add(unpack ? Jars.unpack(root, jdk.release(), scratch) : root);
    }
    List<Path> all = new ArrayList<>(project);
    module.classPath().stream().filter(entry -> !module.roots().contains(entry)).forEach(all::add);
    all.addAll(Engines.missingFrom(all, scratch));
    all.add(scratch.bundled("worker").orElseThrow());
    return new TestClassPath(List.copyOf(project), List.copyOf(all));
  }
}
