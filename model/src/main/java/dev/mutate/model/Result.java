package dev.mutate.model;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a run found.
 *
 * @param mutants ordered by file, line and position in the bytecode
 * @param passedOver the mutants that are in scope, but that {@code --since} or {@code --shard} did
 *     not ask for
 * @param sources by {@link Mutant#file}, for the files that were found
 * @param lapses the acceptances that have no effect any more
 * @param change null if there is no earlier run to compare with
 * @param relations empty if the run was cut short before their kills were counted
 * @param share null unless it is one shard's
 */
public record Result(
    List<JudgedMutant> mutants,
    List<LeftOutTest> leftOutTests,
    List<Mutant> passedOver,
    Map<String, Source> sources,
    List<Lapse> lapses,
    @Nullable Change change,
    List<RelationKills> relations,
    @Nullable Share share) {
  public Result {
    mutants = List.copyOf(mutants);
    leftOutTests = List.copyOf(leftOutTests);
    passedOver = List.copyOf(passedOver);
    sources = Map.copyOf(sources);
    lapses = List.copyOf(lapses);
    relations = List.copyOf(relations);
  }

  public Result(
      List<JudgedMutant> mutants, List<LeftOutTest> leftOutTests, List<Mutant> passedOver) {
    this(mutants, leftOutTests, passedOver, Map.of(), List.of(), null, List.of(), null);
  }

  public Result withSources(Map<String, Source> found) {
    return new Result(mutants, leftOutTests, passedOver, found, lapses, change, relations, share);
  }

  public Result withAccepted(List<JudgedMutant> marked, List<Lapse> lapsed) {
    return new Result(marked, leftOutTests, passedOver, sources, lapsed, change, relations, share);
  }

  public Result withEach(UnaryOperator<JudgedMutant> mark) {
    return new Result(
        mutants.stream().map(mark).toList(),
        leftOutTests,
        passedOver,
        sources,
        lapses,
        change,
        relations,
        share);
  }

  public Result withChange(Change found) {
    return new Result(mutants, leftOutTests, passedOver, sources, lapses, found, relations, share);
  }

  public Result withRelations(List<RelationKills> counted) {
    return new Result(mutants, leftOutTests, passedOver, sources, lapses, change, counted, share);
  }

  public Result withShare(Share part) {
    return new Result(mutants, leftOutTests, passedOver, sources, lapses, change, relations, part);
  }

  /** Those that {@code --since} left out. Another shard's are that one's to count. */
  public List<Mutant> unchanged() {
    return share == null
        ? passedOver
        : passedOver.stream().filter(share.shard().among(found().toList())::contains).toList();
  }

  /** Every mutant that is in scope, judged or passed over. */
  public Stream<Mutant> found() {
    return Stream.concat(mutants.stream().map(JudgedMutant::mutant), passedOver.stream());
  }

  /** The missing tests, those most worth writing first. */
  public List<Gap> gaps() {
    return Gap.among(mutants);
  }

  public Summary summary() {
    return Summary.of(mutants);
  }
}
