package dev.mutate.equivalence.rules;

import dev.mutate.equivalence.machine.Assumption;
import dev.mutate.mutator.code.Body;
import java.util.Optional;
import java.util.stream.IntStream;
import org.objectweb.asm.tree.MethodInsnNode;

/** The change only reaches the room that a builder or a list sets aside, and keeps that valid. */
final class Capacity implements Rule {
  @Override
  public String name() {
    return "capacity";
  }

  @Override
  public Optional<String> explain(Evidence evidence) {
    // With both, a fast path stands in for a builder that stays empty.
    if (!evidence.assumed().contains(Assumption.CAPACITY)
        || evidence.assumed().contains(Assumption.IDENTITY)) {
      return Optional.empty();
    }
    Body body = evidence.body();
    String container =
        IntStream.range(evidence.at(), body.size())
            .filter(
                at ->
                    body.at(at) instanceof MethodInsnNode call
                        && call.owner.startsWith("java/")
                        && (call.name + call.desc)
                            .matches("(<init>|ensureCapacity)\\(I\\)V|trimToSize.*"))
            .mapToObj(at -> ((MethodInsnNode) body.at(at)).owner)
            .map(owner -> "the " + owner.substring(owner.lastIndexOf('/') + 1))
            .findFirst()
            .orElse("a container");
    return Optional.of("it only changes how much room " + container + " sets aside in advance");
  }
}
