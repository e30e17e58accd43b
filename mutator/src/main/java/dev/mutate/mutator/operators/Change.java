package dev.mutate.mutator.operators;

import dev.mutate.model.Operator;
import java.util.List;

/**
 * What an operator does at one place in one method.
 *
 * @param variant tells apart the changes that one operator makes at one instruction
 * @param at the instruction that gives the change its line and its place in the order
 */
public record Change(
    Operator operator, String variant, String description, int at, List<Edit> edits) {

  static Change of(Operator operator, String description, Edit edit) {
    return new Change(operator, "", description, edit.at(), List.of(edit));
  }
}
