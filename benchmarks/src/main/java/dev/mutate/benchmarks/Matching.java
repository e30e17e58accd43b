package dev.mutate.benchmarks;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Each of PIT's mutants, as paired with one of ours, not made by us, or ambiguous. */
record Matching(List<Pair> pairs, List<PitMutant> notMade, List<Ambiguity> ambiguities) {
  /** The same mutant in both tools. */
  record Pair(PitMutant pit, Mutant ours) {
    boolean agrees() {
      return pit.verdict().agreesWith(ours.verdict());
    }
  }

  /**
   * Like edits on one line, of which the tools make different numbers. Neither says which it left
   * out, so any pairing would be a guess.
   */
  record Ambiguity(List<PitMutant> pit, List<Mutant> ours) {}

  /** Both lists must be in bytecode order within a line. */
  static Matching of(List<PitMutant> pit, List<Mutant> ours) {
    Map<Edit, List<Mutant>> oursByEdit = ours.stream().collect(groupingBy(Edit::of));
    Map<Edit, List<PitMutant>> pitByEdit =
        pit.stream().collect(groupingBy(Edit::of, LinkedHashMap::new, toList()));
    List<Pair> pairs = new ArrayList<>();
    List<PitMutant> notMade = new ArrayList<>();
    List<Ambiguity> ambiguities = new ArrayList<>();
    pitByEdit.forEach(
        (edit, pitGroup) -> {
          List<Mutant> ourGroup = oursByEdit.getOrDefault(edit, List.of());
          if (ourGroup.isEmpty()) {
            notMade.addAll(pitGroup);
          } else if (ourGroup.size() != pitGroup.size()) {
            ambiguities.add(new Ambiguity(pitGroup, ourGroup));
          } else {
            for (int i = 0; i < pitGroup.size(); i++) {
              pairs.add(new Pair(pitGroup.get(i), ourGroup.get(i)));
            }
          }
        });
    return new Matching(List.copyOf(pairs), List.copyOf(notMade), List.copyOf(ambiguities));
  }

  List<Pair> differences() {
    return pairs.stream().filter(pair -> !pair.agrees()).toList();
  }

  int ambiguousCount() {
    return ambiguities.stream().mapToInt(ambiguity -> ambiguity.pit().size()).sum();
  }
}
