package dev.mutate.runner.explaining;

import static java.util.Objects.requireNonNull;

import dev.mutate.equivalence.program.Routine;
import dev.mutate.history.Inputs;
import dev.mutate.history.Notes;
import dev.mutate.history.SuiteTrace;
import dev.mutate.model.BadInputException;
import dev.mutate.model.Explanation;
import dev.mutate.model.Hint;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.Progress;
import dev.mutate.model.Result;
import dev.mutate.model.Source;
import dev.mutate.runner.inputs.Codebase;
import dev.mutate.runner.recording.LeftOut;
import dev.mutate.runner.setup.Subject;
import dev.mutate.survivors.diff.Excerpt;
import dev.mutate.survivors.hint.Adviser;
import dev.mutate.survivors.hint.Reach;
import dev.mutate.survivors.watch.Observation;
import dev.mutate.survivors.watch.Watch;
import java.io.IOException;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Explains one module's verdicts. They are worth having without that, so a fault here is a warning.
 */
public final class Explainer implements AutoCloseable {
  private final Subject subject;
  private final Codebase codebase;
  private final Notebook notes;
  private final Diffs diffs;
  private final Progress progress;
  private final ExecutorService background = Executors.newSingleThreadExecutor();
  private final Map<Routine, Observation> observed = new ConcurrentHashMap<>();
  private final Set<String> warned = ConcurrentHashMap.newKeySet();
  private volatile boolean isClosed;

  /**
   * Starts nothing yet.
   *
   * @param mutants all that are in scope
   */
  public Explainer(
      Subject subject,
      List<Mutant> mutants,
      Codebase codebase,
      Notes stored,
      Inputs inputs,
      Progress progress) {
    this.subject = subject;
    this.codebase = codebase;
    this.progress = progress;
    notes = new Notebook(stored, inputs);
    diffs = new Diffs(subject, mutants, notes);
  }

  /** Starts on the diffs of these mutants. The recording leaves a core free for that. */
  public void prepare(Collection<Mutant> wanted) {
    wanted.stream()
        .map(Mutant::file)
        .distinct()
        .forEach(
            file ->
                background.execute(
                    () -> {
                      if (!isClosed) {
                        diffs.make(file);
                      }
                    }));
  }

  /** Looks at the values that the hints need, and that no earlier run has noted. */
  public void observe(List<JudgedMutant> judged, SuiteTrace suite, LeftOut leftOut, Lookout lookout)
      throws InterruptedException {
    if (judged.stream().noneMatch(JudgedMutant::isMissed)) {
      return;
    }
    try {
      List<Watch> watches =
          adviser(judged, Reaches.of(suite, codebase, leftOut), mutant -> Optional.empty())
              .watches();
      List<Watch> unseen =
          watches.stream().filter(watch -> note(watch, suite).read().isEmpty()).toList();
      if (!unseen.isEmpty()) {
        progress.phase("Looking at values for hints", 0);
        observed.putAll(lookout.observe(unseen, subject));
        unseen.forEach(
            watch -> note(watch, suite).write(requireNonNull(observed.get(watch.method()))));
      }
    } catch (CancellationException ended) {
      throw ended;
    } catch (IOException | RuntimeException failure) {
      warn("hints show no values", failure);
    }
  }

  private ObservationNote note(Watch watch, SuiteTrace suite) {
    return new ObservationNote(watch, notes, suite, codebase);
  }

  private Adviser adviser(
      List<JudgedMutant> judged, Reach reach, Function<Mutant, Optional<Excerpt>> excerpts) {
    return new Adviser(judged, subject.program(), subject::faults, excerpts, reach);
  }

  /**
   * The result with its explanations.
   *
   * @param suite empty unless the recording is of today's code
   */
  public Result explain(Result result, Optional<SuiteTrace> suite, LeftOut leftOut)
      throws InterruptedException {
    return explain(
        result,
        suite.map(trace -> Reaches.of(trace, codebase, leftOut)),
        watch ->
            note(watch, suite.orElseThrow())
                .read()
                .or(() -> Optional.ofNullable(observed.get(watch.method()))));
  }

  /** Likewise, for a module with no test. */
  public Result explainUntested(Result result) throws InterruptedException {
    return explain(result, Optional.of(Reaches.NONE), watch -> Optional.empty());
  }

  private Result explain(
      Result result, Optional<Reach> reach, Function<Watch, Optional<Observation>> sightings)
      throws InterruptedException {
    Map<String, Source> sources = new HashMap<>();
    Map<String, Excerpt> excerpts = new HashMap<>();
    List<String> files =
        result.mutants().stream().map(each -> each.mutant().file()).distinct().toList();
    files.forEach(diffs::make);
    for (String file : files) {
      try {
        Diffs.Diffed diffed = diffs.of(file);
        Optional.ofNullable(diffed.source()).ifPresent(source -> sources.put(file, source));
        excerpts.putAll(diffed.excerpts());
      } catch (ExecutionException failure) {
        warn("some mutants have no diff", failure.getCause());
      }
    }
    Function<Mutant, Optional<Excerpt>> excerpt =
        mutant -> Optional.ofNullable(excerpts.get(mutant.id()));
    Map<String, Hint> hints =
        reach.map(known -> hints(result.mutants(), known, sightings, excerpt)).orElse(Map.of());
    Map<BitSet, List<String>> names = new HashMap<>();
    return result
        .withSources(sources)
        .withEach(
            judged ->
                judged.withExplanation(
                    new Explanation(
                        excerpt.apply(judged.mutant()).map(Excerpt::edit).orElse(null),
                        reach
                            .flatMap(
                                known ->
                                    known
                                        .hits()
                                        .apply(judged.mutant())
                                        .map(
                                            hits ->
                                                names.computeIfAbsent(
                                                    hits.reaching(), known::names)))
                            .orElse(List.of()),
                        hints.get(judged.mutant().id()))));
  }

  private Map<String, Hint> hints(
      List<JudgedMutant> judged,
      Reach reach,
      Function<Watch, Optional<Observation>> sightings,
      Function<Mutant, Optional<Excerpt>> excerpts) {
    List<JudgedMutant> missed = judged.stream().filter(JudgedMutant::isMissed).toList();
    Map<String, Hint> hints = new HashMap<>();
    if (!missed.isEmpty()) {
      Adviser adviser = adviser(judged, reach, excerpts);
      attempt(
          () ->
              adviser
                  .watches()
                  .forEach(
                      watch ->
                          sightings.apply(watch).ifPresent(seen -> adviser.learn(watch, seen))));
      missed.forEach(each -> attempt(() -> hints.put(each.mutant().id(), adviser.hint(each))));
    }
    return hints;
  }

  private void attempt(Runnable part) {
    try {
      part.run();
    } catch (RuntimeException bug) {
      warn("some hints are missing, for a fault in Mutate", bug);
    }
  }

  private void warn(String loss, @Nullable Throwable cause) {
    if (warned.add(loss)) {
      progress.note(
          "Warning: "
              + loss
              + ": "
              + (cause instanceof BadInputException ? cause.getMessage() : cause));
    }
  }

  /** Drops the notes that this run had no use for. */
  public void prune() {
    notes.dropUnopened();
  }

  /** The file at hand is finished; if the history is closed by then, only its note is lost. */
  @Override
  public void close() {
    isClosed = true;
    background.shutdown();
  }
}
