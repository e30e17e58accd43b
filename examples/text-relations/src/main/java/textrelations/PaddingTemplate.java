package textrelations;

import dev.mutate.metamorphic.Proposal;
import dev.mutate.metamorphic.Target;
import dev.mutate.metamorphic.Template;
import java.util.List;

/** Guesses that a method of one string ignores tabs around it. */
public final class PaddingTemplate implements Template {
  @Override
  public List<Proposal> propose(Target target) {
    if (target.arguments().size() != 1 || target.arguments().get(0).type() != String.class) {
      return List.of();
    }
    return List.of(
        new Proposal(
            "tabs around the text change nothing",
            "Objects.deepEquals(f.apply(in), f.apply('\\t' + in + '\\t'))"));
  }
}
