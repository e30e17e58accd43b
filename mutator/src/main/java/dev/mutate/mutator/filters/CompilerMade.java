package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import java.util.BitSet;
import java.util.List;

/** Says which instructions of a method have no counterpart in the source. */
public final class CompilerMade {
  private static final List<Filter> FILTERS =
      List.of(
          new GeneratedMethods(),
          new Assertions(),
          new ForEachLoops(),
          new StringSwitches(),
          new ResourceClosing(),
          new ImplicitCalls());

  private CompilerMade() {}

  public static BitSet in(Body body) {
    BitSet made = new BitSet();
    for (int at = 0; at < body.size(); at++) {
      for (Filter filter : FILTERS) {
        filter.mark(body, at, made);
      }
    }
    return made;
  }
}
