package dev.mutate.survivors.diff.match;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A point in the source's flow of control, which knows the bytecode that may stand there. */
@FunctionalInterface
interface Step {
  /** What has to fit next, if this is to fit the code from an instruction on. */
  Move at(int at);

  /** A claim that a step fits the code from an instruction on. */
  record Claim(Step step, int at) {}

  /**
   * The claims that one claim rests on.
   *
   * @param needsAll true for the branches of the code; false for ways to compile the same source
   * @param anchor what the instruction is, if the move holds
   */
  record Move(boolean needsAll, List<Claim> claims, @Nullable Anchor anchor) {
    static final Move NONE = any(List.of());

    static Move any(List<Claim> claims) {
      return new Move(false, claims, null);
    }

    static Move all(List<Claim> claims) {
      return new Move(true, claims, null);
    }
  }
}
