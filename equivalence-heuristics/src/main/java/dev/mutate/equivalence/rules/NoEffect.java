package dev.mutate.equivalence.rules;

import dev.mutate.model.Operator;
import java.util.Optional;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** What is dropped would have changed nothing, and could not have thrown. */
final class NoEffect implements Rule {
  @Override
  public String name() {
    return "no-effect";
  }

  @Override
  public Optional<String> explain(Evidence evidence) {
    if (evidence.operator() == Operator.EMPTY_BODY) {
      return Optional.of(
          "the body of `"
              + evidence.body().method().name
              + "()` changes nothing, cannot throw, and gives no other result");
    }
    AbstractInsnNode instruction = evidence.body().at(evidence.at());
    if (instruction instanceof MethodInsnNode call) {
      return Optional.of(
          "with the arguments that it gets here, `"
              + call.name
              + "()` changes nothing and cannot throw");
    }
    if (instruction instanceof FieldInsnNode use) {
      return Optional.of(
          "`" + use.name + "` already holds " + evidence.operand(0, "that value") + " here");
    }
    return Optional.empty();
  }
}
