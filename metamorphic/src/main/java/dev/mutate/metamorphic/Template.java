package dev.mutate.metamorphic;

import java.util.List;

/**
 * A plugin that proposes relations for any method of a fitting shape, to {@code mutate relations
 * infer}. It is a public class with a public constructor, named in {@code
 * META-INF/services/dev.mutate.metamorphic.Template}.
 */
public interface Template {
  /**
   * Called for each method, once for each of its domains of inputs. A template may guess: Mutate
   * drops what does not hold or kills nothing. Of a long list, it takes the first ones.
   */
  List<Proposal> propose(Target target);
}
