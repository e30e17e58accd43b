package dev.mutate.equivalence.rules;

import dev.mutate.equivalence.flow.FlowGraph;
import dev.mutate.equivalence.machine.Assumption;
import dev.mutate.equivalence.program.Program;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.Optional;
import java.util.stream.IntStream;
import org.objectweb.asm.tree.FieldInsnNode;

/** The value differs, but it goes into a local, a private field or a result that nobody reads. */
final class UnusedResult implements Rule {
  @Override
  public String name() {
    return "unused-result";
  }

  @Override
  public Optional<String> explain(Evidence evidence) {
    Body body = evidence.body();
    Program program = evidence.before().get(0).context().program();
    boolean isClosed = evidence.assumed().contains(Assumption.PRIVATE);
    if (isClosed
        && program.calls().isResultIgnored(program.routine(body))
        && evidence.endings().stream().anyMatch(ending -> ending.state().hasEnded())) {
      return Optional.of(
          "every caller of the private `" + body.method().name + "()` drops its result");
    }
    // The first instruction that takes the value out of the expression.
    int user =
        IntStream.range(evidence.at(), body.size() - 1)
            .filter(
                at -> body.state(at + 1).stack().isEmpty() || !Code.targets(body.at(at)).isEmpty())
            .findFirst()
            .orElse(evidence.at());
    if (isClosed && body.at(user) instanceof FieldInsnNode use) {
      return Optional.ofNullable(program.classes().field(use))
          .filter(program.calls()::isNeverRead)
          .map(field -> "no code reads the private field `" + use.name + "`");
    }
    FlowGraph graph = evidence.original().graph();
    if (!graph.assigns(user) || graph.live(user + 1).get(body.slot(user))) {
      return Optional.empty();
    }
    // A variable's name is known from just after its first store.
    String name =
        body.variable(user)
            .or(() -> body.variable(body.slot(user), user + 1))
            .map(local -> "`" + local.name + "`")
            .orElse("a local");
    return Optional.of("nothing reads the value that " + name + " gets here");
  }
}
