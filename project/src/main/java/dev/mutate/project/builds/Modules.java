package dev.mutate.project.builds;

import dev.mutate.model.TestTask;
import java.io.File;
import java.io.IOException;
import java.lang.module.FindException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Moves the named modules that tests need from their class path to the module path. */
final class Modules {
  private static final String DESCRIPTOR = "module-info.class";
  private static final int MAJOR_VERSION_OFFSET = 6;
  private static final short JAVA_17 = 61;

  private final List<List<Path>> classPath;

  /**
   * A named module.
   *
   * @param parts first the one with the descriptor
   */
  private record Named(ModuleDescriptor descriptor, List<Path> parts) {}

  /**
   * Takes a class path.
   *
   * @param classPath each entry is a jar, or the folders that would make one
   */
  Modules(List<List<Path>> classPath) {
    this.classPath = classPath;
  }

  /**
   * Tests with a descriptor are a module of their own. Others are patched into that of the classes.
   *
   * @param classes empty if tests without a descriptor stay on the class path
   */
  TestTask.ModulePath forTests(List<Path> tests, List<Path> classes) throws IOException {
    Optional<Named> own = inFolders(tests);
    Optional<Named> patched = own.isPresent() ? Optional.empty() : inFolders(classes);
    if (own.isEmpty() && patched.isEmpty()) {
      return TestTask.ModulePath.NONE;
    }
    Named root =
        own.orElseGet(
            () ->
                new Named(
                    patched.orElseThrow().descriptor(),
                    Stream.concat(patched.orElseThrow().parts().stream(), existing(tests))
                        .toList()));
    List<Named> needed = neededBy(root);
    List<String> options = new ArrayList<>();
    options.add("--module-path=" + joined(needed.stream().map(each -> each.parts().get(0))));
    options.add("--add-modules=ALL-MODULE-PATH");
    for (Named module : needed) {
      String name = module.descriptor().name();
      if (module.parts().size() > 1) {
        options.add("--patch-module=" + name + "=" + joined(module.parts().stream().skip(1)));
      }
      // The launcher and the engines stay on the class path, and use JUnit's internal packages.
      if (name.startsWith("org.junit.")) {
        options.addAll(opening(name, module.descriptor().packages()));
      }
    }
    if (patched.isPresent()) {
      options.add("--add-reads=" + root.descriptor().name() + "=ALL-UNNAMED");
      options.addAll(opening(root.descriptor().name(), packages(tests)));
    }
    return new TestTask.ModulePath(
        needed.stream().flatMap(each -> each.parts().stream()).toList(), options);
  }

  /** Those that it requires, and those that provide a service which one of them uses. */
  private List<Named> neededBy(Named root) throws IOException {
    Map<String, Named> left = new LinkedHashMap<>();
    for (List<Path> entry : classPath) {
      (Files.isRegularFile(entry.get(0)) ? inJar(entry.get(0)) : inFolders(entry))
          .ifPresent(module -> left.putIfAbsent(module.descriptor().name(), module));
    }
    left.remove(root.descriptor().name());
    List<Named> needed = new ArrayList<>(List.of(root));
    for (int next = 0; next < needed.size(); next++) {
      ModuleDescriptor user = needed.get(next).descriptor();
      boolean isRoot = next == 0;
      Set<String> required =
          user.requires().stream()
              .filter(
                  each ->
                      isRoot
                          || !each.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
              .map(ModuleDescriptor.Requires::name)
              .collect(Collectors.toSet());
      for (Named other : List.copyOf(left.values())) {
        if (required.contains(other.descriptor().name())
            || other.descriptor().provides().stream()
                .anyMatch(each -> user.uses().contains(each.service()))) {
          needed.add(other);
          left.remove(other.descriptor().name());
        }
      }
    }
    return needed;
  }

  private static Optional<Named> inFolders(List<Path> folders) throws IOException {
    for (Path folder : folders) {
      if (Files.isRegularFile(folder.resolve(DESCRIPTOR))) {
        // The build may have compiled it for a newer Java than this one reads.
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(folder.resolve(DESCRIPTOR)));
        return Optional.of(
            new Named(
                ModuleDescriptor.read(bytes.putShort(MAJOR_VERSION_OFFSET, JAVA_17)),
                Stream.concat(Stream.of(folder), existing(folders)).distinct().toList()));
      }
    }
    return Optional.empty();
  }

  private static Optional<Named> inJar(Path jar) {
    try {
      return ModuleFinder.of(jar).findAll().stream()
          .map(ModuleReference::descriptor)
          .map(descriptor -> new Named(descriptor, List.of(jar)))
          .findFirst();
    } catch (FindException noModule) {
      return Optional.empty();
    }
  }

  private static Stream<Path> existing(List<Path> folders) {
    return folders.stream().filter(Files::isDirectory);
  }

  private static Set<String> packages(List<Path> folders) throws IOException {
    Set<String> packages = new HashSet<>();
    for (Path folder : existing(folders).toList()) {
      try (Stream<Path> files = Files.walk(folder)) {
        files
            .filter(file -> file.toString().endsWith(".class"))
            .flatMap(file -> Stream.ofNullable(folder.relativize(file).getParent()))
            .forEach(parent -> packages.add(parent.toString().replace(File.separatorChar, '.')));
      }
    }
    return packages;
  }

  private static List<String> opening(String module, Set<String> packages) {
    return packages.stream()
        .sorted()
        .map(name -> "--add-opens=" + module + "/" + name + "=ALL-UNNAMED")
        .toList();
  }

  private static String joined(Stream<Path> paths) {
    return paths.map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }
}
