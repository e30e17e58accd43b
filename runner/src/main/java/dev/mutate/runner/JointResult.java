package dev.mutate.runner;

import dev.mutate.model.Explanation;
import dev.mutate.model.Hint;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.LeftOutTest;
import dev.mutate.model.Mutant;
import dev.mutate.model.RelationKills;
import dev.mutate.model.Result;
import dev.mutate.model.Source;
import dev.mutate.model.SourceEdit;
import dev.mutate.model.Status;
import dev.mutate.model.Verdict;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** What all suites together say about each mutant. */
final class JointResult {
  /** A later one says more. No mutant has survived while some suite has yet to judge it. */
  private static final List<Status> WEIGHT =
      List.of(
          Status.NOT_COVERED,
          Status.SURVIVED,
          Status.PENDING,
          Status.ERROR,
          Status.TIMED_OUT,
          Status.KILLED);

  private final List<Mutant> all;
  private final Map<String, JudgedMutant> judged = new HashMap<>();
  private final Set<LeftOutTest> leftOut = new LinkedHashSet<>();
  private final Map<String, Map<String, RelationKills.Kill>> relations = new LinkedHashMap<>();
  private final Map<String, Source> sources = new HashMap<>();

  /** Starts with no verdict. The sort is stable, so a line's mutants stay in bytecode order. */
  JointResult(List<Mutant> all) {
    this.all =
        all.stream()
            .sorted(Comparator.comparing(Mutant::file).thenComparingInt(Mutant::line))
            .toList();
  }

  List<Mutant> all() {
    return all;
  }

  void add(Result part) {
    part.mutants().forEach(each -> judged.merge(each.mutant().id(), each, JointResult::joined));
    leftOut.addAll(part.leftOutTests());
    part.sources().forEach(sources::putIfAbsent);
    for (RelationKills relation : part.relations()) {
      Map<String, RelationKills.Kill> kills =
          relations.computeIfAbsent(relation.name(), name -> new LinkedHashMap<>());
      relation.kills().forEach(kill -> kills.put(kill.mutant(), kill));
    }
  }

  /** Adds a part that counts only for the mutants on which no other has a word. */
  void addAsLastResort(Result part) {
    part.mutants().forEach(each -> judged.putIfAbsent(each.mutant().id(), each));
    part.sources().forEach(sources::putIfAbsent);
  }

  /** Whether another suite could change the verdict. */
  boolean isOpen(Mutant mutant) {
    JudgedMutant known = judged.get(mutant.id());
    return !mutant.isIgnored() && (known == null || !known.verdict().status().isKill());
  }

  boolean isKilled(Mutant mutant) {
    return !mutant.isIgnored() && !isOpen(mutant);
  }

  boolean has(Mutant mutant) {
    return judged.containsKey(mutant.id());
  }

  /** The mutants that no suite was asked about are passed over. */
  Result result() {
    return new Result(
            all.stream().flatMap(mutant -> Stream.ofNullable(judged.get(mutant.id()))).toList(),
            List.copyOf(leftOut),
            all.stream().filter(mutant -> !has(mutant)).toList())
        .withRelations(
            relations.entrySet().stream()
                .map(
                    each -> new RelationKills(each.getKey(), List.copyOf(each.getValue().values())))
                .toList())
        .withSources(sources);
  }

  private static JudgedMutant joined(JudgedMutant first, JudgedMutant second) {
    boolean isSecondBetter =
        Comparator.comparing((JudgedMutant each) -> WEIGHT.indexOf(each.verdict().status()))
                .thenComparing(each -> !isNeverInfected(each.verdict()))
                .thenComparing(JointResult::namesATest)
                .compare(first, second)
            < 0;
    JudgedMutant best = isSecondBetter ? second : first;
    JudgedMutant other = isSecondBetter ? first : second;
    Verdict verdict = best.verdict();
    SourceEdit edit = best.explanation().edit();
    return new JudgedMutant(
            best.mutant(),
            new Verdict(
                verdict.status(),
                verdict.killedBy(),
                verdict.reason(),
                verdict.executed() || other.verdict().executed(),
                best.isMissed() && (verdict.unconfirmed() || other.verdict().unconfirmed()),
                verdict.isReused() ? other.verdict().occasion() : verdict.occasion()))
        .withExplanation(
            new Explanation(
                edit != null ? edit : other.explanation().edit(),
                Stream.of(first, second)
                    .flatMap(each -> each.explanation().reachedBy().stream())
                    .distinct()
                    .toList(),
                best.explanation().hint()));
  }

  private static boolean isNeverInfected(Verdict verdict) {
    return Objects.equals(verdict.reason(), Verdict.NEVER_INFECTED.reason());
  }

  private static boolean namesATest(JudgedMutant judged) {
    Hint hint = judged.explanation().hint();
    return hint != null && hint.test() != null;
  }
}
