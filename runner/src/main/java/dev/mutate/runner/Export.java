package dev.mutate.runner;

import dev.mutate.model.Glob;
import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import dev.mutate.model.Scope;
import dev.mutate.runner.setup.CompiledClasses;
import dev.mutate.runner.setup.Jdk;
import dev.mutate.runner.setup.Subject;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Writes one mutant alone, for replay with any test runner. */
public final class Export {
  private Export() {}

  /**
   * The class file with only that edit; empty if the class has no such mutant.
   *
   * @param classes each module's jars and folders
   * @param java the JVM that runs the tests; null for this one
   */
  public static Optional<byte[]> edited(
      List<List<Path>> classes, @Nullable Path java, String className, Predicate<Mutant> wanted)
      throws InterruptedException {
    int release = Jdk.of(java).release();
    Scope scope =
        new Scope(List.of(new Glob(className)), List.of(), Set.of(Operator.values()), List.of());
    return classes.stream()
        .map(roots -> new Subject(CompiledClasses.toMutate(roots, release), List.of(), scope))
        .flatMap(subject -> subject.mutants().stream().filter(wanted).map(subject::edited))
        .findFirst();
  }
}
