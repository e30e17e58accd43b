package dev.mutate.runner.judging;

import static java.util.Objects.requireNonNull;

import dev.mutate.history.ModuleHistory;
import dev.mutate.history.Precedent;
import dev.mutate.history.Trace;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.RelationKills;
import dev.mutate.protocol.RelationIds;
import dev.mutate.runner.recording.LeftOut;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Each relation's kills, as the history has them once a {@link Census} is complete. */
public final class Credits {
  private final ModuleHistory history;
  private final List<Trace.Test> relations;

  public Credits(ModuleHistory history, LeftOut leftOut) {
    this.history = history;
    relations =
        history.recording().stream()
            .flatMap(suite -> suite.units().stream())
            .map(Trace::test)
            .filter(test -> RelationIds.has(test.id()) && !leftOut.has(test.id()))
            .toList();
  }

  static String key(String mutant, String relation) {
    return mutant + "|" + relation;
  }

  static String keyOfTests(String mutant) {
    return key(mutant, "tests");
  }

  /** These mutants' ids, and the keys of their parts. */
  public Set<String> keys(Set<String> mutants) {
    Set<String> keys = new HashSet<>(mutants);
    for (String mutant : relations.isEmpty() ? Set.<String>of() : mutants) {
      Stream.concat(
              Stream.of(keyOfTests(mutant)),
              relations.stream().map(relation -> key(mutant, relation.id())))
          .filter(key -> history.precedent(key).isPresent())
          .forEach(keys::add);
    }
    return keys;
  }

  /** In the suite's order. */
  public List<RelationKills> among(List<JudgedMutant> judged) {
    Map<Trace.Test, List<RelationKills.Kill>> kills = new LinkedHashMap<>();
    relations.forEach(relation -> kills.put(relation, new ArrayList<>()));
    for (JudgedMutant each : judged) {
      if (each.verdict().status().isKill()) {
        history.precedent(each.mutant().id()).ifPresent(first -> credit(first, kills));
      }
    }
    return kills.entrySet().stream()
        .map(each -> new RelationKills(each.getKey().name(), each.getValue()))
        .toList();
  }

  private void credit(Precedent first, Map<Trace.Test, List<RelationKills.Kill>> kills) {
    String mutant = first.mutant();
    Map<Trace.Test, Precedent> own = new HashMap<>();
    for (Trace.Test relation : relations) {
      (relation.id().equals(first.killer()) ? Optional.of(first) : kill(key(mutant, relation.id())))
          .ifPresent(kill -> own.put(relation, kill));
    }
    boolean isByTest = !RelationIds.has(first.killer()) || kill(keyOfTests(mutant)).isPresent();
    own.forEach(
        (relation, kill) ->
            requireNonNull(kills.get(relation))
                .add(
                    new RelationKills.Kill(
                        mutant,
                        Objects.toString(kill.verdict().reason(), ""),
                        isByTest,
                        !isByTest && own.size() == 1)));
  }

  private Optional<Precedent> kill(String key) {
    return history.precedent(key).filter(part -> part.verdict().status().isKill());
  }
}
