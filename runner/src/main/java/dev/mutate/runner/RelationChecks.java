package dev.mutate.runner;

import dev.mutate.model.Progress;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.RelationCheck;
import dev.mutate.model.Settings;
import dev.mutate.model.TestScope;
import dev.mutate.runner.relations.Checker;
import dev.mutate.runner.setup.Archive;
import dev.mutate.runner.setup.CompiledClasses;
import dev.mutate.runner.setup.Jdk;
import dev.mutate.runner.setup.Jdks;
import dev.mutate.runner.setup.Plugins;
import dev.mutate.runner.setup.Scratch;
import dev.mutate.runner.setup.TestClassPath;
import dev.mutate.runner.workers.Crew;
import dev.mutate.runner.workers.Forks;
import dev.mutate.runner.workers.JvmCommand;
import dev.mutate.runner.workers.Pool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/** Checks relations on the unmutated code. */
public final class RelationChecks {
  private static final TestScope ONLY_RELATIONS =
      new TestScope(List.of(), List.of(), List.of("mutate-relation"), List.of());

  private RelationChecks() {}

  /** The relations of these modules' plugins and test classes, in their order. */
  public static List<RelationCheck> of(
      List<ProjectModule> modules, Settings settings, Progress progress)
      throws IOException, InterruptedException {
    Jdks jdks = new Jdks(settings.java(), progress);
    List<RelationCheck> checks = new ArrayList<>();
    try (Scratch scratch = new Scratch()) {
      for (ProjectModule given : modules) {
        Jdk jdk = jdks.of(given);
        Plugins plugins = Plugins.of(given);
        ProjectModule module = plugins.module();
        List<String> classes =
            TestClasses.chosen(
                plugins,
                CompiledClasses.tests(module.judges(), jdk.release()).loadableBy(jdk),
                settings.tests());
        if (!classes.isEmpty()) {
          JvmCommand command =
              new JvmCommand(jdk, module, TestClassPath.of(module, jdk, scratch), 1, scratch);
          try (Pool pool =
              new Pool(
                  command, Archive.empty(scratch), Forks.ONE, settings.withTests(ONLY_RELATIONS))) {
            checks.addAll(
                Crew.interruptibly(
                    () -> new Checker(classes, settings, progress).check(pool.jobs().get(0))));
          }
        }
      }
    }
    return checks;
  }

  /** What the source of a plugin is compiled against, copied into a folder. */
  public static List<Path> api(Path folder) throws IOException {
    List<Path> jars = new ArrayList<>();
    try (Scratch scratch = new Scratch()) {
      for (String name : List.of("metamorphic", "jqwik")) {
        jars.add(
            Files.copy(
                scratch.bundled(name).orElseThrow(),
                Files.createDirectories(folder).resolve(name + ".jar"),
                StandardCopyOption.REPLACE_EXISTING));
      }
    }
    return jars;
  }
}
