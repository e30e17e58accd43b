package dev.mutate.survivors.diff.match;

import dev.mutate.survivors.diff.match.Step.Claim;
import dev.mutate.survivors.diff.match.Step.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Makes steps. Each is given the one that follows it. */
final class Steps {
  /** Fits anything: the path has ended. */
  static final Step END = at -> Move.all(List.of());

  static final Step NEVER = at -> Move.NONE;

  private Steps() {}

  static Step one(IntPredicate fits, Step next) {
    return one(fits, null, next);
  }

  static Step one(IntPredicate fits, @Nullable Anchor anchor, Step next) {
    return at ->
        fits.test(at) ? new Move(true, List.of(new Claim(next, at + 1)), anchor) : Move.NONE;
  }

  static Step optional(IntPredicate fits, Step next) {
    return either(one(fits, next), next);
  }

  /** Any number of instructions, or none. */
  static Step repeated(IntPredicate fits, Step next) {
    return loop(again -> either(one(fits, again), next));
  }

  static Step either(Step... ways) {
    return at -> {
      List<Claim> claims = new ArrayList<>(ways.length);
      for (Step way : ways) {
        claims.add(new Claim(way, at));
      }
      return Move.any(claims);
    };
  }

  /** A step that is made once it is reached, so that ways which no compiler took cost nothing. */
  static Step later(Supplier<Step> maker) {
    return new Lazy(self -> maker.get());
  }

  /** A step that is made from itself. It is a claim of its own, as a loop may hold no code. */
  static Step loop(UnaryOperator<Step> maker) {
    return new Lazy(self -> either(maker.apply(self)));
  }

  private static final class Lazy implements Step {
    private final UnaryOperator<Step> maker;
    private @Nullable Step made;

    Lazy(UnaryOperator<Step> maker) {
      this.maker = maker;
    }

    @Override
    public Move at(int at) {
      if (made == null) {
        made = maker.apply(this);
      }
      return made.at(at);
    }
  }
}
