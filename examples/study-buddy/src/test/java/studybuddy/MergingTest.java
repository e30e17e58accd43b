package studybuddy;

import dev.mutate.metamorphic.Draft;
import dev.mutate.metamorphic.Relation;
import dev.mutate.metamorphic.Relations;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Three properties that together say all about merging slots. */
class MergingTest implements Relations {
  @Override
  public List<Relation> relations() {
    return List.of(
        merging("merged slots are sorted")
            .satisfies(merged -> allPairs(merged, (one, later) -> one.start() <= later.start())),
        merging("no merged slots overlap or touch")
            .satisfies(merged -> allPairs(merged, MergingTest::areApart)),
        merging("merged slots cover the same minutes")
            .satisfies((slots, merged) -> minutes(slots).equals(minutes(merged))));
  }

  private static Draft<List<Slot>, List<Slot>> merging(String name) {
    return Relation.named(name).given(Inputs.slots()).on(slots -> new Schedule(slots).slots());
  }

  private static boolean areApart(Slot one, Slot other) {
    return one.end() < other.start() || other.end() < one.start();
  }

  private static boolean allPairs(List<Slot> slots, BiPredicate<Slot, Slot> rule) {
    return IntStream.range(0, slots.size())
        .allMatch(at -> slots.subList(0, at).stream().allMatch(one -> rule.test(one, slots.get(at))));
  }

  private static BitSet minutes(List<Slot> slots) {
    BitSet minutes = new BitSet();
    slots.forEach(slot -> minutes.set(60 * slot.start(), 60 * slot.end()));
    return minutes;
  }
}
