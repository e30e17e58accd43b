package dev.mutate.search.script;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * One statement: a call, or a value that is given a name.
 *
 * @param id what a {@link Value.Ref} calls its result
 * @param member as in {@code com.acme.Slots#merge(II)I}; empty where the one operand is the result
 * @param operands the receiver, if there is one, and the arguments
 */
public record Step(int id, String member, List<Value> operands) {
  /** The member by which a script compares two results. */
  public static final String EQUALS =
      "java.util.Objects#equals(Ljava/lang/Object;Ljava/lang/Object;)Z";

  /** A test may compare hash codes, but should not pin one. */
  public static boolean isHash(String member) {
    return member.endsWith("#hashCode()I");
  }

  public static Step hold(int id, Value value) {
    return new Step(id, "", List.of(value));
  }

  public boolean isCall() {
    return !member.isEmpty();
  }

  public Value.Ref ref() {
    return new Value.Ref(id);
  }

  /** The ids of the steps that it uses, as often as it does. */
  public List<Integer> uses() {
    List<Integer> ids = new ArrayList<>();
    addUses(operands, ids);
    return ids;
  }

  private static void addUses(List<Value> values, List<Integer> ids) {
    for (Value value : values) {
      if (value instanceof Value.Ref ref) {
        ids.add(ref.step());
      } else {
        addUses(value.parts(), ids);
      }
    }
  }

  public Step withOperand(int at, Value value) {
    List<Value> changed = new ArrayList<>(operands);
    changed.set(at, value);
    return new Step(id, member, changed);
  }

  public Step map(UnaryOperator<Value> change) {
    return new Step(id, member, operands.stream().map(value -> value.map(change)).toList());
  }
}
