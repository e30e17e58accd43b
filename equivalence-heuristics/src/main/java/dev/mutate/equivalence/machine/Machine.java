package dev.mutate.equivalence.machine;

import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.RETURN;

import dev.mutate.equivalence.values.Comparison;
import dev.mutate.equivalence.values.Comparison.Relation;
import dev.mutate.equivalence.values.Facts;
import dev.mutate.equivalence.values.Term;
import dev.mutate.mutator.code.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** Takes a state one step on, along each way that the facts leave open. */
public final class Machine {
  /** The kind of the effect that leaves the analysed method with its operand, if any. */
  public static final String RETURNS = "return";

  public static final String THROWS = "throw";

  /** Of a larger switch, the default case does not know what the key is not. */
  private static final int MOST_CASES_RULED_OUT = 16;

  private Machine() {}

  public static List<State> step(State state) {
    AbstractInsnNode instruction = state.activation().body().at(state.at());
    Optional<State> inside =
        instruction instanceof MethodInsnNode call
            ? new Calls(state).entered(call)
            : Optional.empty();
    return inside.map(List::of).orElseGet(() -> step(state, List.of(instruction)));
  }

  /** A step in which other code stands in for the next instruction. */
  public static List<State> step(State state, List<AbstractInsnNode> replacement) {
    return run(state.copy(), replacement);
  }

  private static List<State> run(State state, List<AbstractInsnNode> code) {
    for (int i = 0; i < code.size(); i++) {
      AbstractInsnNode instruction = code.get(i);
      int opcode = instruction.getOpcode();
      if (opcode >= IRETURN && opcode <= RETURN) {
        return List.of(leave(state, opcode == RETURN ? List.of() : List.of(state.frame().pop())));
      }
      if (opcode == ATHROW) {
        state.checkNotNull(state.peek(0));
        state.end(THROWS, List.of(state.peek(0)));
        return List.of(state);
      }
      if (opcode == GOTO) {
        return List.of(jump(state, ((JumpInsnNode) instruction).label));
      }
      if (!Code.targets(instruction).isEmpty()) {
        if (!state.effects().isEmpty()) {
          throw new Undecided();
        }
        return instruction instanceof JumpInsnNode jump
            ? branch(state, jump, code.subList(i + 1, code.size()))
            : choose(state, instruction);
      }
      try {
        state.frame().execute(instruction, new Semantics(state));
      } catch (AnalyzerException unverifiable) {
        throw new Undecided();
      }
    }
    return List.of(state.moveTo(state.at() + 1));
  }

  private static State leave(State state, List<Term> result) {
    Activation caller = state.activation().caller();
    Context context = state.context();
    if (caller != null) {
      state.switchTo(caller.copy().at(caller.at() + 1));
      result.forEach(state.frame()::push);
    } else {
      boolean isIgnored =
          !result.isEmpty()
              && context.program().calls().isResultIgnored(context.routine())
              && context.assumes(Assumption.PRIVATE);
      List<Term> seen =
          context.body().method().desc.endsWith(")Ljava/lang/String;")
              ? List.of(Strings.returned(state, result.get(0)))
              : result;
      state.end(RETURNS, isIgnored ? List.of() : seen);
    }
    return state;
  }

  private static State jump(State state, LabelNode target) {
    return state.moveTo(state.activation().body().index(target));
  }

  /** What must hold, before a conditional jump, for it to be taken. */
  public static Comparison condition(State state, int opcode) {
    if (opcode >= IFNULL) {
      return new Comparison(state.peek(0), Relation.ALL.get(opcode - IFNULL), state.terms().nil());
    }
    Relation relation = Relation.ALL.get((opcode - IFEQ) % Relation.ALL.size());
    return operands(opcode) == 1
        ? new Comparison(state.peek(0), relation, state.terms().zero())
        : new Comparison(state.peek(1), relation, state.peek(0));
  }

  private static int operands(int jump) {
    return jump >= IF_ICMPEQ && jump <= IF_ACMPNE ? 2 : 1;
  }

  private static List<State> branch(State state, JumpInsnNode jump, List<AbstractInsnNode> rest) {
    Comparison taken = condition(state, jump.getOpcode());
    for (int i = operands(jump.getOpcode()); i > 0; i--) {
      state.frame().pop();
    }
    List<State> next = new ArrayList<>();
    if (!state.facts().holds(taken)) {
      state
          .facts()
          .andAllThatFollows(taken.negated())
          .ifPresent(facts -> next.addAll(run(state.with(facts), rest)));
    }
    if (!state.facts().holds(taken.negated())) {
      state
          .facts()
          .andAllThatFollows(taken)
          .ifPresent(facts -> next.add(jump(state.with(facts), jump.label)));
    }
    return next;
  }

  private static List<State> choose(State state, AbstractInsnNode choice) {
    Term key = state.frame().pop();
    List<LabelNode> targets = Code.targets(choice);
    List<Integer> keys =
        choice instanceof TableSwitchInsnNode table
            ? IntStream.rangeClosed(table.min, table.max).boxed().toList()
            : ((LookupSwitchInsnNode) choice).keys;
    List<State> next = new ArrayList<>();
    Optional<Facts> otherwise = Optional.of(state.facts());
    for (int i = 0; i < keys.size(); i++) {
      Comparison matches = new Comparison(key, Relation.EQUAL, state.terms().constant(keys.get(i)));
      LabelNode target = targets.get(i + 1);
      if (!state.facts().holds(matches.negated())) {
        state.facts().and(matches).ifPresent(facts -> next.add(jump(state.with(facts), target)));
      }
      if (keys.size() <= MOST_CASES_RULED_OUT) {
        otherwise = otherwise.flatMap(facts -> facts.and(matches.negated()));
      }
    }
    otherwise.ifPresent(facts -> next.add(jump(state.with(facts), targets.get(0))));
    return next;
  }
}
