package dev.mutate.mutator.ignore;

import dev.mutate.model.IgnoreRule;
import dev.mutate.model.Ignoring;
import dev.mutate.mutator.source.SourceFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What the source files of a module mark as ignored. */
final class Sources {
  private final Ignoring ignoring;
  private final SourceFiles files;
  private final Map<String, List<Span>> spansByFile = new HashMap<>();

  Sources(Ignoring ignoring, List<Path> roots) {
    this.ignoring = ignoring;
    boolean areNeeded =
        Stream.of(IgnoreRule.COMMENT, IgnoreRule.GENERATED, IgnoreRule.DO_NOT_MUTATE)
            .anyMatch(ignoring::has);
    files = new SourceFiles(areNeeded ? roots : List.of());
  }

  /**
   * What a file marks as ignored; nothing if it is not found.
   *
   * @param file such as {@code com/acme/Slots.java}
   */
  synchronized List<Span> spans(String file) {
    return spansByFile.computeIfAbsent(
        file,
        key ->
            files
                .locate(file)
                .map(SourceFile::of)
                .filter(SourceFile::mayHaveMarks)
                .map(source -> source.spans(ignoring, file.endsWith(".java")))
                .orElse(List.of()));
  }
}
