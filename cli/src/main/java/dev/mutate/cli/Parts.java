package dev.mutate.cli;

import dev.mutate.history.History;
import dev.mutate.history.Merger;
import dev.mutate.model.BadInputException;
import dev.mutate.model.Result;
import dev.mutate.model.Share;
import dev.mutate.model.Source;
import dev.mutate.model.Union;
import dev.mutate.project.RepositoryRoot;
import dev.mutate.report.Findings;
import dev.mutate.report.stored.StoredRun;
import dev.mutate.runner.setup.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The output folders that are to be merged. None of them is changed. */
final class Parts {
  private record Part(Path folder, Findings findings, RunInputs inputs, Path project) {}

  private final List<Part> parts = new ArrayList<>();
  private final Union union;

  /** Refuses folders that do not make one whole. */
  Parts(List<Path> folders) {
    for (Path folder : folders) {
      if (!Files.isRegularFile(folder.resolve(StoredRun.RESULTS))) {
        throw new BadInputException(
            "There is no %s, so that part is missing. Give the --out folder of each finished run."
                .formatted(folder.resolve(StoredRun.RESULTS)));
      }
      LastRun run = new LastRun(folder);
      parts.add(new Part(folder, run.findings(), run.inputs(), run.project()));
    }
    parts.sort(Comparator.comparingInt(Parts::index));
    union =
        new Union(
            parts.stream()
                .map(each -> new Union.Part(each.folder().toString(), each.findings().result()))
                .toList());
  }

  private static int index(Part part) {
    Share share = part.findings().result().share();
    return share == null ? 0 : share.shard().index();
  }

  Union union() {
    return union;
  }

  private boolean areShards() {
    return union.scope().isPresent();
  }

  /**
   * Shards may have run in other checkouts, so their sources are placed as in the first, or else in
   * this one.
   */
  Findings findings(Result result) {
    Findings first = parts.get(0).findings();
    Path there =
        areShards() ? first.root() : around(parts.stream().map(each -> each.findings().root()));
    Path root =
        areShards() && !Files.isDirectory(there)
            ? RepositoryRoot.of(RunFindings.real(Path.of("")), List.of())
            : there;
    Map<String, Source> sources = new HashMap<>();
    for (Part part : parts) {
      Path from = areShards() ? part.findings().root() : root;
      part.findings()
          .result()
          .sources()
          .forEach(
              (file, source) -> {
                Path location = source.location();
                sources.putIfAbsent(
                    file,
                    location != null && location.startsWith(from)
                        ? new Source(root.resolve(from.relativize(location)), source.text())
                        : source);
              });
    }
    return new Findings(result.withSources(sources), root, first.version());
  }

  /** The nearest folder that holds them all, or the first where none does. */
  private static Path around(Stream<Path> folders) {
    return folders
        .reduce(
            (one, other) ->
                Stream.iterate(one, Objects::nonNull, Path::getParent)
                    .filter(other::startsWith)
                    .findFirst()
                    .orElse(one))
        .orElseThrow();
  }

  /** What the commands after a merge need. */
  RunInputs inputs(Path out) {
    List<RunInputs> all =
        parts.stream().limit(areShards() ? 1 : parts.size()).map(Part::inputs).toList();
    Path project = areShards() ? parts.get(0).project() : around(parts.stream().map(Part::project));
    List<StoredSuites> suites =
        all.stream().flatMap(each -> Stream.ofNullable(each.suites())).toList();
    return new RunInputs(
        all.stream().flatMap(each -> each.classes().stream()).toList(),
        all.stream().flatMap(each -> each.sources().stream()).toList(),
        ProjectRoot.of(Files.isDirectory(project) ? project : Path.of(""), out),
        all.get(0).java(),
        suites.size() < all.size()
            ? null
            : new StoredSuites(
                suites.stream().flatMap(each -> each.modules().stream()).toList(),
                suites.get(0).tests()));
  }

  /** Read from copies, since opening a history may write to it. */
  Merger histories() throws IOException {
    Merger merger = new Merger();
    try (Scratch scratch = new Scratch()) {
      for (Part part : parts) {
        Optional<Path> file =
            Stream.of(OutputFolder.HISTORY_COPY, OutputFolder.HISTORY)
                .map(part.folder()::resolve)
                .filter(Files::isRegularFile)
                .findFirst();
        Runnable warn =
            () ->
                Terminal.say(
                    "Warning: "
                        + part.folder()
                        + " has no sound history, so the next run judges its mutants again.");
        if (file.isEmpty()) {
          warn.run();
          continue;
        }
        Path copy =
            Files.copy(
                file.get(),
                scratch.root().resolve(OutputFolder.HISTORY),
                StandardCopyOption.REPLACE_EXISTING);
        try (History history = History.open(copy, damage -> warn.run())) {
          merger.add(
              history,
              part.findings().result().mutants().stream()
                  .map(each -> each.mutant().id())
                  .collect(Collectors.toSet()),
              loneName(part));
        } catch (BadInputException foreign) {
          warn.run();
        }
      }
    }
    return merger;
  }

  /** A run of the whole build knows a module by its name. */
  private String loneName(Part part) {
    StoredSuites suites = part.inputs().suites();
    return areShards() || parts.size() == 1 || suites == null ? "" : suites.modules().get(0).name();
  }
}
