package dev.mutate.equivalence.rules;

import static org.objectweb.asm.Opcodes.GOTO;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.Optional;
import java.util.stream.IntStream;
import org.objectweb.asm.tree.MethodInsnNode;

/** No run gets to the edit, as in {@code if (n < 0) return; if (n < -1) here}. */
final class Unreachable implements Rule {
  @Override
  public String name() {
    return "unreachable";
  }

  @Override
  public Optional<String> explain(Evidence evidence) {
    if (!evidence.endings().isEmpty()) {
      return Optional.empty();
    }
    Body body = evidence.body();
    int last =
        IntStream.iterate(evidence.at(), at -> at > 0, at -> at - 1)
            .filter(at -> !evidence.original().before(at).isEmpty())
            .findFirst()
            .orElse(0);
    if (body.at(last) instanceof MethodInsnNode call) {
      return Optional.of("no input gets here, since `" + call.name + "()` always throws before");
    }
    if (Code.targets(body.at(last)).isEmpty() && !Code.endsFlow(body.at(last))) {
      return Optional.of("no input gets here, since the code just before always throws");
    }
    int line =
        IntStream.iterate(evidence.at(), at -> at >= 0, at -> at - 1)
            .filter(at -> !evidence.original().before(at).isEmpty())
            .filter(at -> body.opcode(at) != GOTO && !Code.targets(body.at(at)).isEmpty())
            .map(body::line)
            .findFirst()
            .orElse(0);
    return Optional.of(
        "no input gets here, since the conditions on the way"
            + (line == 0 ? "" : ", up to that on line " + line + ",")
            + " cannot all go that way");
  }
}
