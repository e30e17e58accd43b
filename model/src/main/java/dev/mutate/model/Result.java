package dev.mutate.model;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a run found.
 *
 * @param mutants ordered by file, line and position in the bytecode
 * @param passedOver the mutants that are in scope, but that {@code --since} did not ask for
 * @param lapses the acceptances that have no effect any more
 * @param change null if there is no earlier run to compare with
 */
public record Result(
    List<JudgedMutant> mutants,
    List<LeftOutTest> leftOutTests,
    List<Mutant> passedOver,
    List<Lapse> lapses,
    @Nullable Change change) {
  public Result {
    mutants = List.copyOf(mutants);
    leftOutTests = List.copyOf(leftOutTests);
    passedOver = List.copyOf(passedOver);
    lapses = List.copyOf(lapses);
  }

  public Result(
      List<JudgedMutant> mutants, List<LeftOutTest> leftOutTests, List<Mutant> passedOver) {
    this(mutants, leftOutTests, passedOver, List.of(), null);
  }

  public Result withAccepted(List<JudgedMutant> marked, List<Lapse> lapsed) {
    return new Result(marked, leftOutTests, passedOver, lapsed, change);
  }

  public Result withEach(UnaryOperator<JudgedMutant> mark) {
    return new Result(
        mutants.stream().map(mark).toList(), leftOutTests, passedOver, lapses, change);
  }

  public Result withChange(Change found) {
    return new Result(mutants, leftOutTests, passedOver, lapses, found);
  }

  /** Every mutant that is in scope, judged or passed over. */
  public Stream<Mutant> found() {
    return Stream.concat(mutants.stream().map(JudgedMutant::mutant), passedOver.stream());
  }

  public Summary summary() {
    return Summary.of(mutants);
  }
}
