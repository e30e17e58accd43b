package dev.mutate.project.builds;

import dev.mutate.model.NothingToJudgeException;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.TestTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out which suites can kill which modules' mutants. */
record Reactor(List<BuiltModule> built) {
  /** One for each suite, and for each module that has classes but no suite. */
  List<ProjectModule> modules() throws IOException {
    List<ProjectModule> modules = new ArrayList<>();
    for (BuiltModule module : built) {
      List<Path> classes = existing(module.classes());
      List<BuiltModule.Suite> suites = new ArrayList<>();
      for (BuiltModule.Suite suite : module.suites()) {
        if (holdsAClass(existing(suite.tests()))) {
          suites.add(suite);
        }
      }
      if (suites.isEmpty() && holdsAClass(classes)) {
        suites.add(
            new BuiltModule.Suite(
                "", List.of(), module.classPath(), module.folder(), List.of(), TestTask.PLAIN));
      }
      for (BuiltModule.Suite suite : suites) {
        boolean isFirst = suite.equals(suites.get(0));
        modules.add(
            module(
                isFirst ? module.name() : module.name() + " (" + suite.name() + ")",
                isFirst ? inOrderOf(suite, classes) : List.of(),
                module,
                suite));
      }
    }
    if (modules.isEmpty()) {
      throw new NothingToJudgeException(
          "There are no class files to mutate: the build compiled none. Name the folder of a project with Java or Kotlin code.");
    }
    // A suite sees more modules than those of the modules that it depends on.
    modules.sort(Comparator.comparing(module -> module.siblings().classes().size()));
    return modules;
  }

  private ProjectModule module(
      String name, List<Path> classes, BuiltModule module, BuiltModule.Suite suite)
      throws IOException {
    List<Path> tests = existing(suite.tests());
    // Another module's classes may be among the tests too.
    List<Path> others =
        existing(suite.classPath()).stream().filter(entry -> !classes.contains(entry)).toList();
    List<Path> classPath = others.stream().filter(entry -> !tests.contains(entry)).toList();
    return new ProjectModule(
        name,
        classes,
        tests,
        List.of(),
        classPath,
        existing(module.sources()),
        // The build would make a missing one too.
        Files.createDirectories(suite.workdir()),
        suite.jvmArgs(),
        /* testsComeFirst= */ true,
        new ProjectModule.Siblings(
            among(others, BuiltModule::classes), among(classPath, BuiltModule::testClasses)),
        suite.task());
  }

  /** A multi-release build puts a folder within its classes before them. */
  private static List<Path> inOrderOf(BuiltModule.Suite suite, List<Path> classes) {
    Stream<Path> used =
        suite.classPath().stream().filter(entry -> classes.stream().anyMatch(entry::startsWith));
    return existing(Stream.concat(used, classes.stream()).toList());
  }

  private List<Path> among(List<Path> classPath, Function<BuiltModule, List<Path>> folders) {
    Set<Path> all = built.stream().map(folders).flatMap(List::stream).collect(Collectors.toSet());
    return classPath.stream().filter(all::contains).toList();
  }

  private static List<Path> existing(List<Path> paths) {
    return paths.stream().filter(Files::exists).distinct().toList();
  }

  /** A build makes such a folder for resources alone too. */
  private static boolean holdsAClass(List<Path> roots) throws IOException {
    for (Path root : roots) {
      try (Stream<Path> files = Files.walk(root)) {
        if (Files.isRegularFile(root)
            || files.anyMatch(file -> file.toString().endsWith(".class"))) {
          return true;
        }
      }
    }
    return false;
  }
}
