package dev.mutate.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * All that a project has accepted. It is laid over a finished result, so it never changes which
 * tests run, or what is remembered of them.
 *
 * @param entries of which no two name the same mutant
 */
public record Acceptances(List<Acceptance> entries) {
  public Acceptances {
    entries = List.copyOf(entries);
  }

  /**
   * The result with its accepted mutants marked, and with the entries that have lapsed.
   *
   * @param scope the run's. An entry outside it is passed over, since there the absence of its
   *     mutant proves nothing. So is one whose mutant is ignored.
   */
  public Result applyTo(Result result, Scope scope) {
    if (entries.isEmpty()) {
      return result;
    }
    NavigableMap<String, Mutant> byId = new TreeMap<>();
    result.found().forEach(each -> byId.put(each.id(), each));
    Map<String, Acceptance> inForce = new HashMap<>();
    List<Lapse> lapses = new ArrayList<>();
    for (Acceptance entry : entries) {
      Collection<Mutant> named = byId.subMap(entry.id(), entry.id() + Character.MAX_VALUE).values();
      if (named.size() > 1) {
        lapses.add(new Lapse(entry, Lapse.Cause.AMBIGUOUS_ID));
      } else if (named.size() == 1) {
        Mutant mutant = named.iterator().next();
        if (mutant.isIgnored()) {
          continue;
        }
        if (mutant.methodHash().equals(entry.methodHash())) {
          inForce.put(mutant.id(), entry);
        } else {
          lapses.add(new Lapse(entry, Lapse.Cause.METHOD_CHANGED));
        }
      } else if (scope.isSureToHave(
          entry.id(), entry.className(), entry.method(), entry.descriptor(), entry.operator())) {
        lapses.add(new Lapse(entry, Lapse.Cause.MUTANT_GONE));
      }
    }
    return result.withAccepted(
        result.mutants().stream().map(each -> marked(each, inForce)).toList(), lapses);
  }

  private static JudgedMutant marked(JudgedMutant judged, Map<String, Acceptance> inForce) {
    Acceptance entry = inForce.get(judged.mutant().id());
    if (entry == null) {
      return judged;
    }
    return entry.equivalent()
        ? judged.withEquivalence(Equivalence.accepted(entry.reason()))
        : judged.withKnownGap(entry.reason());
  }
}
