package studybuddy;

import static dev.mutate.metamorphic.Expectations.equal;
import static dev.mutate.metamorphic.FollowUps.addNeutralFrom;
import static dev.mutate.metamorphic.FollowUps.first;
import static dev.mutate.metamorphic.FollowUps.permute;

import dev.mutate.metamorphic.Draft;
import dev.mutate.metamorphic.Pair;
import dev.mutate.metamorphic.Relation;
import dev.mutate.metamorphic.Relations;
import java.util.List;
import net.jqwik.api.Arbitraries;
import studybuddy.Matchmaker.Match;

/** Nobody knows the best partners in a random class, but some changes must not matter. */
class MatchingTest implements Relations {
  @Override
  public List<Relation> relations() {
    return List.of(
        matching("shuffling the students changes nothing")
            .followUp(first(permute()))
            .expect(equal()),
        matching("a student with no free time changes nothing")
            .followUp(first(addNeutralFrom(Inputs.students(Arbitraries.create(Schedule::of)))))
            .expect(equal()));
  }

  private static Draft<Pair<List<Student>, Student>, List<Match>> matching(String name) {
    return Relation.named(name)
        .given(Inputs.students().list().ofMaxSize(8), Inputs.students())
        .on((classmates, student) -> new Matchmaker(classmates).partnersFor(student));
  }
}
