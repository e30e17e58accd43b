package dev.mutate.runner.inputs;

import dev.mutate.model.Hash;
import dev.mutate.model.Mutant;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.Scope;
import dev.mutate.model.Shard;
import dev.mutate.model.Share;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Says what the shards of one run must have in common. */
public final class Shares {
  private Shares() {}

  /**
   * Leaves out what may differ between machines that build one commit, such as paths, and resources
   * with the time of the build.
   *
   * @param found all shards' mutants, in their order
   */
  public static Share of(
      Shard shard, Scope scope, List<Mutant> found, List<ProjectModule> modules) {
    List<String> ids = found.stream().map(Mutant::id).toList();
    return new Share(shard, scope, ids, Map.of())
        .with("classes", code(modules, ProjectModule::classes))
        .with("tests", code(modules, ProjectModule::judges))
        .with("libraries", code(modules, ProjectModule::libraries))
        .with(
            "choice of mutants",
            Hash.inOrder(found.stream().map(each -> each.id() + each.isIgnored())));
  }

  /** In any order, since a wildcard lists a folder's jars as the disk has them. */
  private static long code(List<ProjectModule> modules, Function<ProjectModule, List<Path>> roots) {
    return Hash.inAnyOrder(
        modules.stream()
            .flatMap(each -> roots.apply(each).stream())
            .distinct()
            .map(
                root ->
                    Entries.hash(
                        Entries.of(root, Runtime.version().feature()).entrySet().stream()
                            .filter(entry -> entry.getKey().endsWith(".class")))));
  }
}
