package dev.mutate.runner.judging;

import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.Verdict;
import dev.mutate.runner.recording.LeftOut;
import dev.mutate.runner.workers.WorkerException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** The verdicts so far. It can be read at any moment, so a run that is cut short keeps them. */
public final class Ledger {
  private final Map<Mutant, Verdict> verdicts = Collections.synchronizedMap(new LinkedHashMap<>());
  private final Map<Mutant, String> killerIds = new ConcurrentHashMap<>();
  private final LeftOut leftOut = new LeftOut();

  public Ledger(List<Mutant> mutants) {
    mutants.forEach(mutant -> verdicts.put(mutant, Verdict.before(mutant)));
  }

  public LeftOut leftOut() {
    return leftOut;
  }

  /**
   * Enters a verdict.
   *
   * @param killer the id of the test that failed; empty if none did
   */
  public void put(Mutant mutant, Verdict verdict, String killer) {
    killerIds.put(mutant, killer);
    verdicts.put(mutant, verdict);
  }

  /** The id of what killed the mutant; empty if it is not killed. */
  Optional<String> killer(Mutant mutant) {
    return Optional.ofNullable(killerIds.get(mutant))
        .filter(id -> verdicts.getOrDefault(mutant, Verdict.PENDING).status().isKill());
  }

  void putError(Mutant mutant, WorkerException fault) {
    put(mutant, Verdict.error(String.valueOf(fault.getMessage())), "");
  }

  /** Takes back the kills of tests that have since turned out to be flaky. */
  Set<Mutant> withdrawFlakyKills() {
    Set<Mutant> withdrawn =
        killerIds.entrySet().stream()
            .filter(kill -> leftOut.has(kill.getValue()))
            .map(Map.Entry::getKey)
            .collect(Collectors.toSet());
    withdrawn.forEach(mutant -> put(mutant, Verdict.PENDING, ""));
    return withdrawn;
  }

  /** In the order in which the mutants were given. */
  public List<JudgedMutant> snapshot() {
    withdrawFlakyKills();
    List<JudgedMutant> judged = new ArrayList<>();
    verdicts.forEach((mutant, verdict) -> judged.add(new JudgedMutant(mutant, verdict)));
    return judged;
  }
}
