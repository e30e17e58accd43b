package dev.mutate.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joins the results of shards, or of modules that were run apart. */
public final class Union {
  private static final int MOST_NAMED = 10;

  private final List<Part> parts;

  /**
   * One result.
   *
   * @param name where it came from, for messages
   */
  public record Part(String name, Result result) {}

  /** Refuses parts that do not make one whole. */
  public Union(List<Part> parts) {
    this.parts = List.copyOf(parts);
    if (parts.stream().anyMatch(each -> each.result().share() != null)) {
      requireAllShards();
    } else {
      requireNoOverlap();
    }
  }

  private void requireAllShards() {
    Part first = parts.get(0);
    Map<Integer, Part> byIndex = new HashMap<>();
    for (Part part : parts) {
      requireSameRun(first, part);
      Shard shard = shareOf(part).shard();
      Part twin = byIndex.put(shard.index(), part);
      if (twin != null) {
        throw new BadInputException(
            "Shard %s is repeated: both %s and %s hold it. Give each shard once."
                .formatted(shard, twin.name(), part.name()));
      }
    }
    int count = shareOf(first).shard().count();
    int missing = count - byIndex.size();
    if (missing > 0) {
      throw new BadInputException(
          "%s %s%s %s missing. Give the output folders of all %s shards."
              .formatted(
                  missing == 1 ? "Shard" : "Shards",
                  IntStream.range(0, count)
                      .filter(index -> !byIndex.containsKey(index))
                      .limit(MOST_NAMED)
                      .mapToObj(index -> new Shard(index, count).toString())
                      .collect(Collectors.joining(", ")),
                  missing > MOST_NAMED ? " and more" : "",
                  missing == 1 ? "is" : "are",
                  count));
    }
  }

  private static Share shareOf(Part part) {
    Share share = part.result().share();
    if (share == null) {
      throw new BadInputException(
          part.name()
              + " is no shard, but other folders are. Merge the shards by themselves first.");
    }
    return share;
  }

  private static void requireSameRun(Part first, Part other) {
    Share one = shareOf(first);
    Share two = shareOf(other);
    Stream<String> names =
        Stream.concat(one.basis().keySet().stream(), two.basis().keySet().stream()).distinct();
    Optional<String> difference =
        one.shard().count() != two.shard().count()
            ? Optional.of("number of shards")
            : names
                .filter(name -> !Objects.equals(one.basis().get(name), two.basis().get(name)))
                .findFirst();
    if (difference.isPresent()) {
      throw new BadInputException(
          "Shards %s in %s and %s in %s do not match: they differ in their %s. Run all shards on one commit, with the same options."
              .formatted(one.shard(), first.name(), two.shard(), other.name(), difference.get()));
    }
  }

  private void requireNoOverlap() {
    Map<String, Integer> owners = new HashMap<>();
    for (int at = 0; at < parts.size(); at++) {
      for (JudgedMutant each : parts.get(at).result().mutants()) {
        Integer earlier = owners.put(each.mutant().id(), at);
        if (earlier != null) {
          throw new BadInputException(
              "Mutants of %s are repeated: both %s and %s have them. Give each module once, or make the parts with --shard."
                  .formatted(
                      each.mutant().className(), parts.get(earlier).name(), parts.get(at).name()));
        }
      }
    }
  }

  /** That of the shards; empty for modules. */
  public Optional<Scope> scope() {
    return Optional.ofNullable(parts.get(0).result().share()).map(Share::scope);
  }

  /** As one run would give it, but with no change from an earlier one if it is of shards. */
  public Result result() {
    Comparator<Mutant> order = order();
    List<JudgedMutant> judged =
        all(Result::mutants).sorted(Comparator.comparing(JudgedMutant::mutant, order)).toList();
    Map<String, LeftOutTest> leftOut = new LinkedHashMap<>();
    all(Result::leftOutTests).forEach(test -> leftOut.putIfAbsent(test.name(), test));
    Map<String, Source> sources = new HashMap<>();
    parts.forEach(each -> each.result().sources().forEach(sources::putIfAbsent));
    return new Result(
        judged,
        List.copyOf(leftOut.values()),
        all(Result::unchanged).sorted(order).toList(),
        sources,
        all(Result::lapses).distinct().toList(),
        scope().isPresent() ? null : change(),
        relations(judged),
        null);
  }

  private <T> Stream<T> all(Function<Result, List<T>> items) {
    return parts.stream().flatMap(each -> items.apply(each.result()).stream());
  }

  /** A stable sort keeps the mutants of a module's line in their order. */
  private Comparator<Mutant> order() {
    Share share = parts.get(0).result().share();
    return share == null
        ? Comparator.comparing(Mutant::file).thenComparingInt(Mutant::line)
        : Comparator.comparing(Mutant::id, byPlaceIn(share.order()));
  }

  private static Comparator<String> byPlaceIn(List<String> ids) {
    Map<String, Integer> places = new HashMap<>();
    ids.forEach(id -> places.put(id, places.size()));
    return Comparator.comparing(id -> places.getOrDefault(id, ids.size()));
  }

  private @Nullable Change change() {
    List<Change> changes =
        parts.stream().flatMap(each -> Stream.ofNullable(each.result().change())).toList();
    return changes.isEmpty()
        ? null
        : new Change(
            OptionalDouble.empty(),
            changes.stream().flatMap(each -> each.newSurvivors().stream()).toList(),
            changes.stream().flatMap(each -> each.newlyKilled().stream()).toList());
  }

  private List<RelationKills> relations(List<JudgedMutant> judged) {
    Comparator<RelationKills.Kill> order =
        Comparator.comparing(
            RelationKills.Kill::mutant,
            byPlaceIn(judged.stream().map(each -> each.mutant().id()).toList()));
    Map<String, List<RelationKills.Kill>> kills = new LinkedHashMap<>();
    all(Result::relations)
        .forEach(
            each ->
                kills.computeIfAbsent(each.name(), name -> new ArrayList<>()).addAll(each.kills()));
    return kills.entrySet().stream()
        .map(
            each ->
                new RelationKills(each.getKey(), each.getValue().stream().sorted(order).toList()))
        .toList();
  }

  /** The kills by a test that another part left out. One run would have taken them back. */
  public List<Mutant> doubtfulKills() {
    Set<String> leftOut =
        all(Result::leftOutTests).map(LeftOutTest::name).collect(Collectors.toSet());
    return parts.stream()
        .flatMap(
            part -> {
              Set<String> elsewhere = new HashSet<>(leftOut);
              part.result().leftOutTests().forEach(test -> elsewhere.remove(test.name()));
              return part.result().mutants().stream()
                  .filter(each -> elsewhere.contains(each.verdict().killedBy()));
            })
        .map(JudgedMutant::mutant)
        .toList();
  }
}
