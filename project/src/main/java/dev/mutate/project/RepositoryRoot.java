package dev.mutate.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the top of a Git work tree by its {@code .git} alone, since JGit is slow to load. */
public final class RepositoryRoot {
  private RepositoryRoot() {}

  /**
   * The folder from which reports give paths: the top of the work tree around the project if that
   * has the sources, else of the one around the sources. Without any, it is the project's folder.
   *
   * @param project a real path
   * @param sources the real paths of source files
   */
  public static Path of(Path project, List<Path> sources) {
    Optional<Path> ofProject = around(project);
    return ofProject
        .filter(root -> sources.stream().anyMatch(source -> source.startsWith(root)))
        .or(
            () ->
                sources.stream()
                    .map(Path::getParent)
                    .distinct()
                    .sorted()
                    .flatMap(folder -> around(folder).stream())
                    .findFirst())
        .or(() -> ofProject)
        .orElse(project);
  }

  /** In a linked work tree or a submodule, {@code .git} is a file. */
  static Optional<Path> around(Path realPath) {
    return Stream.iterate(realPath, Objects::nonNull, Path::getParent)
        .filter(folder -> Files.exists(folder.resolve(".git")))
        .findFirst();
  }
}
