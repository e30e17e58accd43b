package dev.mutate.mutator.operators;

import dev.mutate.model.Operator;
import java.util.List;
import java.util.function.Supplier;

/**
 * What an operator does at one place in one method.
 *
 * @param variant tells apart the changes that one operator makes at one instruction
 * @param at the instruction that gives the change its line and its place in the order
 * @param edits to be asked once, and before any edit is applied to the method. They are made late
 *     because a connector has one for each operand to its left
 */
public record Change(
    Operator operator, String variant, String description, int at, Supplier<List<Edit>> edits) {

  static Change of(Operator operator, String description, Edit edit) {
    return new Change(operator, "", description, edit.at(), () -> List.of(edit));
  }
}
