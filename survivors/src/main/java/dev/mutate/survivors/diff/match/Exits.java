package dev.mutate.survivors.diff.match;

import com.github.javaparser.ast.expr.Expression;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Where {@code break}, {@code continue}, {@code yield} and {@code return} lead from a statement,
 * each past the {@code finally} blocks on its way.
 *
 * @param jumps by statement, such as {@code break} or {@code continue rows}
 * @param yielded the steps of a switch expression's result
 * @param leaving puts the {@code finally} blocks before a return; null if there are none
 */
record Exits(
    Function<String, Step> jumps,
    BiFunction<Region, Expression, Step> yielded,
    @Nullable UnaryOperator<Step> leaving) {
  static final Exits OF_METHOD = yielding((region, result) -> Steps.NEVER);

  static Exits yielding(BiFunction<Region, Expression, Step> result) {
    return new Exits(jump -> Steps.NEVER, result, null);
  }

  Exits with(String jump, Step target) {
    return new Exits(each -> each.equals(jump) ? target : jumps.apply(each), yielded, leaving);
  }

  Exits inSwitch(Step next) {
    return with("break", next);
  }

  /** The exits from a {@code try} whose {@code finally} block is this. */
  Exits through(UnaryOperator<Step> block) {
    return new Exits(
        jump -> block.apply(jumps.apply(jump)),
        // The block runs between the result and its use, where no step is at hand.
        (region, result) -> Steps.NEVER,
        next -> block.apply(beforeReturn(next)));
  }

  /** The exits from a {@code try} with resources, whose closing takes no steps. */
  Exits closing() {
    return new Exits(jumps, yielded, this::beforeReturn);
  }

  Step beforeReturn(Step next) {
    return leaving == null ? next : leaving.apply(next);
  }

  Step result(Region region, Expression result) {
    return yielded.apply(region, result);
  }
}
