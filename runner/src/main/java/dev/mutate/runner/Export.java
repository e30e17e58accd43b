package dev.mutate.runner;

import dev.mutate.model.Explanation;
import dev.mutate.model.Glob;
import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import dev.mutate.model.Result;
import dev.mutate.model.Scope;
import dev.mutate.model.Source;
import dev.mutate.model.SourceEdit;
import dev.mutate.mutator.Fault;
import dev.mutate.runner.setup.CompiledClasses;
import dev.mutate.runner.setup.Jdk;
import dev.mutate.runner.setup.Subject;
import dev.mutate.survivors.diff.Differ;
import dev.mutate.survivors.diff.Excerpt;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes one mutant again from the class files of an earlier run, unless its class has changed. */
public final class Export {
  private final List<Subject> modules;
  private final Mutant mutant;

  /**
   * Reads the classes.
   *
   * @param classes each module's jars and folders
   * @param sources the same for its sources
   * @param java the JVM that runs the tests; null for this one
   */
  public Export(
      Mutant mutant, List<List<Path>> classes, List<List<Path>> sources, @Nullable Path java)
      throws InterruptedException {
    this.mutant = mutant;
    int release = Jdk.of(java).release();
    Scope scope =
        new Scope(
            List.of(new Glob(mutant.className())), List.of(), Set.of(Operator.values()), List.of());
    modules =
        IntStream.range(0, classes.size())
            .mapToObj(
                module ->
                    new Subject(
                        CompiledClasses.toMutate(classes.get(module), release),
                        sources.get(module),
                        scope))
            .toList();
  }

  /** The class file with only that edit, for replay with any test runner. */
  public Optional<byte[]> classFile() {
    return modules.stream()
        .flatMap(subject -> faults(subject).map(fault -> subject.edited(fault.mutant())))
        .findFirst();
  }

  /** The result with that mutant's source and diff, where they can be had. */
  public Result withDiff(Result result) {
    for (Subject subject : modules) {
      List<Fault> found = faults(subject).toList();
      Source source = subject.source(mutant.file()).orElse(null);
      if (!found.isEmpty() && source != null) {
        SourceEdit edit =
            Optional.ofNullable(new Differ(source).excerpts(found).get(mutant.id()))
                .map(Excerpt::edit)
                .orElse(null);
        return result
            .withSources(Map.of(mutant.file(), source))
            .withEach(
                each ->
                    each.mutant().equals(mutant)
                        ? each.withExplanation(new Explanation(edit, List.of(), null))
                        : each);
      }
    }
    return result;
  }

  private Stream<Fault> faults(Subject subject) {
    return subject.namesInScope().stream()
        .flatMap(name -> subject.faults(name).stream())
        .filter(
            fault ->
                fault.mutant().id().equals(mutant.id())
                    // Older results have no hash.
                    && (mutant.methodHash().isEmpty()
                        || fault.mutant().methodHash().equals(mutant.methodHash()))
                    && fault.mutant().line() == mutant.line()
                    && fault.mutant().description().equals(mutant.description()));
  }
}
