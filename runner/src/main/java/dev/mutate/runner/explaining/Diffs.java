package dev.mutate.runner.explaining;

import dev.mutate.history.Packer;
import dev.mutate.history.Unpacker;
import dev.mutate.model.Hash;
import dev.mutate.model.Mutant;
import dev.mutate.model.Source;
import dev.mutate.model.SourceEdit;
import dev.mutate.runner.setup.Subject;
import dev.mutate.survivors.diff.Differ;
import dev.mutate.survivors.diff.Excerpt;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A module's sources and their diffs. Those of a file are made once, and kept in the history. */
final class Diffs {
  /**
   * One source file.
   *
   * @param source null if it was not found
   * @param excerpts by mutant id
   */
  record Diffed(@Nullable Source source, Map<String, Excerpt> excerpts) {}

  private final Subject subject;

  private final Notebook notes;
  private final Map<String, List<Mutant>> mutantsByFile;
  private final Map<String, FutureTask<Diffed>> tasks = new ConcurrentHashMap<>();

  Diffs(Subject subject, List<Mutant> mutants, Notebook notes) {
    this.subject = subject;

    this.notes = notes;
    mutantsByFile = mutants.stream().collect(Collectors.groupingBy(Mutant::file));
  }

  /** Makes those of a file, unless another thread does. A failure waits for {@link #of}. */
  void make(String file) {
    task(file).run();
  }

  Diffed of(String file) throws InterruptedException, ExecutionException {
    make(file);
    return task(file).get();
  }

  private FutureTask<Diffed> task(String file) {
    return tasks.computeIfAbsent(file, key -> new FutureTask<>(() -> diffed(file)));
  }

  private Diffed diffed(String file) {
    Source source = subject.source(file).orElse(null);
    if (source == null) {
      return new Diffed(null, Map.of());
    }
    List<Mutant> mutants = mutantsByFile.getOrDefault(file, List.of());
    List<String> classes =
        mutants.stream().map(mutant -> mutant.className().replace('.', '/')).distinct().toList();
    Notebook.Page page =
        notes.page(
            "diffs of " + file,
            Stream.of(
                source.text(),
                classes.stream().map(subject::classFile).map(Hash::of).toList(),
                mutants.stream().map(Mutant::id).toList()));
    return new Diffed(
        source,
        page.read()
            .map(Diffs::unpack)
            .orElseGet(
                () -> {
                  Differ differ = new Differ(source);
                  Map<String, Excerpt> excerpts = new HashMap<>();
                  classes.forEach(name -> excerpts.putAll(differ.excerpts(subject.faults(name))));
                  page.write(pack(excerpts));
                  return excerpts;
                }));
  }

  private static Packer pack(Map<String, Excerpt> excerpts) {
    return new Packer()
        .list(
            excerpts.entrySet(),
            (out, entry) -> {
              SourceEdit edit = entry.getValue().edit();
              out.text(entry.getKey());
              Stream.of(edit.start(), edit.end())
                  .forEach(place -> out.number(place.line()).number(place.column()));
              out.text(edit.replacement())
                  .text(entry.getValue().code())
                  .list(entry.getValue().operands(), Packer::text);
            });
  }

  private static Map<String, Excerpt> unpack(Unpacker note) {
    return note
        .list(
            in ->
                Map.entry(
                    in.text(),
                    new Excerpt(
                        new SourceEdit(position(in), position(in), in.text()),
                        in.text(),
                        in.list(Unpacker::text))))
        .stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  private static SourceEdit.Position position(Unpacker in) {
    return new SourceEdit.Position(in.count(), in.count());
  }
}
