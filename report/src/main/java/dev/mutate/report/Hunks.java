package dev.mutate.report;

import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.Result;
import dev.mutate.model.Source;
import dev.mutate.model.SourceEdit;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The source diffs of a result's mutants. Only a file that is asked for is split into lines. */
public final class Hunks {
  private final Map<String, Source> sources;
  private final Map<String, SourceText> texts = new HashMap<>();

  public Hunks(Result result) {
    sources = result.sources();
  }

  /** Empty if the mutant's source was not found. */
  Optional<SourceText> text(Mutant mutant) {
    return Optional.ofNullable(sources.get(mutant.file()))
        .map(source -> texts.computeIfAbsent(mutant.file(), file -> new SourceText(source.text())));
  }

  /** Empty if the mutant has no edit that fits its source. */
  public Optional<SourceText.Hunk> of(JudgedMutant judged) {
    SourceEdit edit = judged.explanation().edit();
    return edit == null
        ? Optional.empty()
        : text(judged.mutant()).filter(text -> text.holds(edit)).map(text -> text.hunk(edit));
  }
}
