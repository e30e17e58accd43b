package textrelations;

import dev.mutate.metamorphic.Draft;
import dev.mutate.metamorphic.Expectations;
import dev.mutate.metamorphic.FollowUps;
import dev.mutate.metamorphic.Pair;
import dev.mutate.metamorphic.Relation;
import dev.mutate.metamorphic.Relations;
import java.util.List;
import net.jqwik.api.Arbitraries;
import org.apache.commons.lang3.StringUtils;

/** Relations for counting a letter in a text. */
public final class CountingRelations implements Relations {
  @Override
  public List<Relation> relations() {
    return List.of(
        counting("reversing the text keeps the count")
            .followUp(FollowUps.first((text, random) -> StringUtils.reverse(text)))
            .expect(Expectations.equal()),
        counting("one more of the letter counts once")
            .followUp((input, random) -> input.withFirst(input.first() + input.second()))
            .expect((before, after) -> after == before + 1));
  }

  private static Draft<Pair<String, Character>, Integer> counting(String name) {
    return Relation.named(name)
        .given(Arbitraries.strings().withChars("abc").ofMaxLength(8), Arbitraries.of('a', 'b'))
        .on((text, letter) -> StringUtils.countMatches(text, letter));
  }
}
