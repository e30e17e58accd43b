package dev.mutate.equivalence.machine;

import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import dev.mutate.equivalence.program.Program;
import dev.mutate.equivalence.program.Routine;
import dev.mutate.equivalence.program.ValueClasses;
import dev.mutate.equivalence.values.Comparison;
import dev.mutate.equivalence.values.Comparison.Relation;
import dev.mutate.equivalence.values.Domain;
import dev.mutate.equivalence.values.Term;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** What a call does: by following it, by a contract, or else anything at all. */
record Calls(State state) {
  private static final int MOST_DEPTH = 3;
  private static final int MOST_STEPS_TO_GUARD = 30;

  static Object name(MethodInsnNode call) {
    return List.of(call.getOpcode(), call.owner, call.name, call.desc);
  }

  private Program program() {
    return state.context().program();
  }

  /** The state inside the called method, if that is certain, and small or soon left again. */
  Optional<State> entered(MethodInsnNode call) {
    Routine callee = program().classes().routine(call);
    // A constructor sets final fields, which are taken never to change. And in a mutant that calls
    // itself, the inner run has the edit too.
    if (callee == null
        || callee.equals(state.context().routine())
        || call.name.equals("<init>")
        || state.depth() >= MOST_DEPTH
        || !Program.isPlain(callee)
        || !isCertain(call, callee)) {
      return Optional.empty();
    }
    boolean isSmall = program().isSmall(callee);
    return isSmall || state.depth() == 0
        ? Optional.of(new Calls(state.copy()).enter(call, callee))
            .filter(inside -> isSmall || returnsAtOnce(inside))
        : Optional.empty();
  }

  private boolean isCertain(MethodInsnNode call, Routine callee) {
    return program().classes().isExact(call, callee)
        || (Program.isGetter(callee)
            && !program().classes().isOverridden(callee)
            && state.context().assumes(Assumption.GETTERS));
  }

  private State enter(MethodInsnNode call, Routine callee) {
    int receivers = call.getOpcode() == INVOKESTATIC ? 0 : 1;
    Term[] arguments = new Term[Type.getArgumentCount(call.desc) + receivers];
    for (int i = arguments.length - 1; i >= 0; i--) {
      arguments[i] = state.frame().pop();
    }
    begin(call, callee, List.of(arguments));
    state.switchTo(
        Activation.enter(
            program().body(callee),
            List.of(arguments),
            state.terms().nothing(),
            state.activation()));
    return state;
  }

  /** As it does from a guard at its start that these arguments are known to meet. */
  private static boolean returnsAtOnce(State inside) {
    State next = inside;
    for (int steps = 0; steps < MOST_STEPS_TO_GUARD && next.depth() > 0; steps++) {
      List<State> outcomes = Machine.step(next);
      if (outcomes.size() != 1 || !outcomes.get(0).effects().isEmpty()) {
        return false;
      }
      next = outcomes.get(0);
    }
    return next.depth() == 0;
  }

  private void begin(MethodInsnNode call, @Nullable Routine callee, List<Term> arguments) {
    if (call.getOpcode() != INVOKESTATIC) {
      state.checkNotNull(arguments.get(0));
    } else if (callee != null) {
      // A method without arguments or result may be there only to run the initializer.
      new Heap(state).initialize(callee.owner().name, !call.desc.equals("()V"));
    }
  }

  /** The result of a call that is not followed. */
  Term pass(MethodInsnNode call, List<Term> arguments) {
    Routine callee = program().classes().routine(call);
    begin(call, callee, arguments);
    Domain result = Domain.of(Type.getReturnType(call.desc));
    if (callee != null && program().classes().isExact(call, callee)) {
      Domain narrowed = state.context().result(callee);
      return program().calls().isReadOnly(callee)
          ? readOnly(call, narrowed, State.followedBy(arguments, state.memory().version()))
          : state.unknownCall(narrowed, name(call), arguments);
    }
    if (call.owner.startsWith("[") && call.name.equals("clone")) {
      return new Containers(state).copy(arguments.get(0));
    }
    Term known = call.owner.startsWith("java/") ? byContract(call, arguments) : null;
    if (known != null) {
      return known;
    }
    if (!ValueClasses.isReadOnly(call)) {
      return state.unknownCall(result, name(call), arguments);
    }
    // A string's methods give a string or throw. Character.getName(), say, can give null.
    boolean isText = call.owner.equals("java/lang/String") && result.equals(Domain.STRING);
    return readOnly(
        call,
        isText ? result.withoutNull() : result,
        State.followedBy(arguments, state.memory().version()));
  }

  private Term readOnly(MethodInsnNode call, Domain result, List<Term> inputs) {
    state.attempt(name(call), inputs);
    return result.isReference()
        ? state.fresh(result, name(call), inputs)
        : state.terms().of(result, name(call), inputs);
  }

  private @Nullable Term byContract(MethodInsnNode call, List<Term> arguments) {
    boolean isOnString =
        call.getOpcode() != INVOKESTATIC
            && (call.owner.equals("java/lang/String")
                || arguments.get(0).domain().kind() == Domain.Kind.STRING);
    if (isOnString) {
      return Strings.call(state, call, arguments);
    }
    if (call.owner.equals("java/lang/Object") && call.name.equals("<init>")) {
      return state.terms().nothing();
    }
    if (call.owner.equals("java/util/Objects")
        && call.name.equals("requireNonNull")
        && !call.desc.contains("Supplier")) {
      Term value = arguments.get(0);
      state.check(
          name(call), arguments, new Comparison(value, Relation.UNEQUAL, state.terms().nil()));
      return value;
    }
    return ValueClasses.isReadOnly(call)
        ? Numbers.call(state, call, arguments)
        : new Containers(state).call(call, arguments);
  }

  Term dynamic(InvokeDynamicInsnNode call, List<Term> arguments) {
    Domain result = Domain.of(Type.getReturnType(call.desc));
    if (ValueClasses.isConcatenationOfValues(call)) {
      return state.fresh(
          result.withoutNull(), List.of(call.desc, List.of(call.bsmArgs)), arguments);
    }
    return call.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
        ? state.fresh(Domain.OBJECT, call, arguments)
        : state.unknownCall(result, call, arguments);
  }
}
