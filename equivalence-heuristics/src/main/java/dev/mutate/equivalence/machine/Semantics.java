package dev.mutate.equivalence.machine;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.ASM9;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DCMPG;
import static org.objectweb.asm.Opcodes.DCMPL;
import static org.objectweb.asm.Opcodes.DCONST_0;
import static org.objectweb.asm.Opcodes.DCONST_1;
import static org.objectweb.asm.Opcodes.DNEG;
import static org.objectweb.asm.Opcodes.DREM;
import static org.objectweb.asm.Opcodes.FCMPG;
import static org.objectweb.asm.Opcodes.FCMPL;
import static org.objectweb.asm.Opcodes.FCONST_0;
import static org.objectweb.asm.Opcodes.FCONST_1;
import static org.objectweb.asm.Opcodes.FCONST_2;
import static org.objectweb.asm.Opcodes.FNEG;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.I2S;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.IINC;
import static org.objectweb.asm.Opcodes.INEG;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.IREM;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LCONST_1;
import static org.objectweb.asm.Opcodes.LDC;
import static org.objectweb.asm.Opcodes.LDIV;
import static org.objectweb.asm.Opcodes.LNEG;
import static org.objectweb.asm.Opcodes.LREM;
import static org.objectweb.asm.Opcodes.LXOR;
import static org.objectweb.asm.Opcodes.MONITORENTER;
import static org.objectweb.asm.Opcodes.MONITOREXIT;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.NEWARRAY;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.SIPUSH;

import dev.mutate.equivalence.values.Algebra;
import dev.mutate.equivalence.values.Comparison;
import dev.mutate.equivalence.values.Comparison.Relation;
import dev.mutate.equivalence.values.Domain;
import dev.mutate.equivalence.values.Operation;
import dev.mutate.equivalence.values.Term;
import dev.mutate.equivalence.values.Terms;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.Interpreter;

/** The values that instructions make. ASM's frame moves them about, and {@link Machine} jumps. */
final class Semantics extends Interpreter<Term> {
  /** Each has four opcodes from {@code iadd} on. */
  private static final List<Operation> ARITHMETIC =
      List.of(
          Operation.ADD,
          Operation.SUBTRACT,
          Operation.MULTIPLY,
          Operation.DIVIDE,
          Operation.REMAINDER);

  /** Each has two opcodes from {@code ishl} on. */
  private static final List<Operation> BITS =
      List.of(
          Operation.SHIFT_LEFT,
          Operation.SHIFT_RIGHT,
          Operation.SHIFT_RIGHT_UNSIGNED,
          Operation.AND,
          Operation.OR,
          Operation.XOR);

  /** The descriptors of the results of the conversions from {@code i2l} on. */
  private static final String CONVERSIONS = "JFDIFDIJDIJFBCS";

  private static final int MOST_PARTS_OF_LITERAL = 32;

  private final State state;
  private final Terms terms;

  Semantics(State state) {
    super(ASM9);
    this.state = state;
    terms = state.terms();
  }

  @Override
  public Term newValue(Type type) {
    return terms.nothing();
  }

  @Override
  public Term newOperation(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    return switch (opcode) {
      case ACONST_NULL -> terms.nil();
      case LCONST_0, LCONST_1 -> terms.constant(Domain.LONG, opcode - LCONST_0);
      case FCONST_0, FCONST_1, FCONST_2 -> terms.constant(Domain.FLOAT, opcode - FCONST_0);
      case DCONST_0, DCONST_1 -> terms.constant(Domain.DOUBLE, opcode - DCONST_0);
      case BIPUSH, SIPUSH -> terms.constant(((IntInsnNode) instruction).operand);
      case LDC -> constant(((LdcInsnNode) instruction).cst);
      case GETSTATIC -> new Heap(state).get((FieldInsnNode) instruction, List.of());
      case NEW -> {
        String type = ((TypeInsnNode) instruction).desc;
        new Heap(state).initialize(type, true);
        yield state.fresh(Domain.OBJECT, List.of("new", type), List.of());
      }
      default -> terms.constant(opcode - ICONST_0);
    };
  }

  private Term constant(Object value) {
    return value instanceof ConstantDynamic computed
        ? state.unknownCall(Domain.of(Type.getType(computed.getDescriptor())), value, List.of())
        : terms.constant(value);
  }

  @Override
  public Term copyOperation(AbstractInsnNode instruction, Term value) {
    return assigned(value);
  }

  /** An edit can lead to a read that the original never makes. */
  private Term assigned(Term value) {
    if (value.equals(terms.nothing())) {
      throw new Undecided();
    }
    return value;
  }

  @Override
  public Term unaryOperation(AbstractInsnNode instruction, Term value) {
    int opcode = instruction.getOpcode();
    if (opcode >= I2L && opcode <= I2S) {
      Type type = Type.getType(CONVERSIONS.substring(opcode - I2L, opcode - I2L + 1));
      return state.algebra().convert(value, Domain.of(type));
    }
    return switch (opcode) {
      case INEG, LNEG, FNEG, DNEG -> state.algebra().negate(value);
      case IINC ->
          state
              .algebra()
              .apply(
                  Operation.ADD,
                  assigned(value),
                  terms.constant(((IincInsnNode) instruction).incr));
      case GETFIELD -> new Heap(state).get((FieldInsnNode) instruction, List.of(value));
      case PUTSTATIC -> {
        new Heap(state).put((FieldInsnNode) instruction, List.of(), value);
        yield terms.nothing();
      }
      case NEWARRAY -> newArray(((IntInsnNode) instruction).operand, value);
      case ANEWARRAY -> newArray(((TypeInsnNode) instruction).desc, value);
      case ARRAYLENGTH -> {
        state.checkNotNull(value);
        yield terms.length(value);
      }
      case INSTANCEOF -> isInstance(instruction, value);
      case CHECKCAST -> cast(instruction, value);
      case MONITORENTER, MONITOREXIT -> {
        state.checkNotNull(value);
        yield state.unknownCall(Domain.NONE, opcode, List.of(value));
      }
      default -> throw new Undecided();
    };
  }

  private Term newArray(Object type, Term length) {
    state.check("length", List.of(length), new Comparison(length, Relation.AT_LEAST, terms.zero()));
    return state.fresh(Domain.OBJECT, Operation.NEW_ARRAY, List.of(length, terms.label(type)));
  }

  private Term isInstance(AbstractInsnNode instruction, Term value) {
    Term type = terms.label(((TypeInsnNode) instruction).desc);
    return terms.of(Domain.BOOLEAN, Operation.INSTANCE_OF, value, type);
  }

  private Term cast(AbstractInsnNode instruction, Term value) {
    Term fits = isInstance(instruction, value);
    if (!state.facts().range(value).is(0) && !state.facts().range(fits).is(1)) {
      state.attempt("cast", fits.arguments());
    }
    return value;
  }

  @Override
  public Term binaryOperation(AbstractInsnNode instruction, Term left, Term right) {
    int opcode = instruction.getOpcode();
    if (opcode == IDIV || opcode == LDIV || opcode == IREM || opcode == LREM) {
      state.check("divisor", List.of(right), new Comparison(right, Relation.UNEQUAL, terms.zero()));
    }
    if (opcode >= IADD && opcode <= DREM) {
      return state.algebra().apply(ARITHMETIC.get((opcode - IADD) / 4), left, right);
    }
    if (opcode >= ISHL && opcode <= LXOR) {
      return state.algebra().apply(BITS.get((opcode - ISHL) / 2), left, right);
    }
    return switch (opcode) {
      case LCMP -> terms.of(Algebra.SIGN, Operation.COMPARE, left, right);
      case FCMPL, DCMPL -> state.algebra().compareFloats(Operation.COMPARE_NAN_LOW, left, right);
      case FCMPG, DCMPG -> state.algebra().compareFloats(Operation.COMPARE_NAN_HIGH, left, right);
      case PUTFIELD -> {
        new Heap(state).put((FieldInsnNode) instruction, List.of(left), right);
        yield terms.nothing();
      }
      default -> new Heap(state).load(opcode, left, right);
    };
  }

  @Override
  public Term ternaryOperation(AbstractInsnNode instruction, Term array, Term index, Term value) {
    if (fillsLiteral(array, index)) {
      Frame<Term> frame = state.frame();
      List<Term> parts = State.followedBy(State.followedBy(array.arguments(), index), value);
      frame.setStack(frame.getStackSize() - 1, terms.of(Domain.OBJECT, Operation.NEW_ARRAY, parts));
    } else {
      new Heap(state).store(instruction.getOpcode(), array, index, value);
    }
    return terms.nothing();
  }

  /**
   * An array initializer, or the array for variable arguments, stores to a copy of a new array that
   * only the stack holds. Nobody can see that, so it is no effect, but part of what the array is.
   */
  private boolean fillsLiteral(Term array, Term index) {
    Frame<Term> frame = state.frame();
    return array.is(Operation.NEW_ARRAY)
        && array.arguments().size() < MOST_PARTS_OF_LITERAL
        && frame.getStackSize() > 0
        && state.peek(0).equals(array)
        && IntStream.range(1, frame.getStackSize()).noneMatch(i -> state.peek(i).equals(array))
        && IntStream.range(0, frame.getLocals()).noneMatch(i -> frame.getLocal(i).equals(array))
        && index.domain().range().low() >= 0
        && state.facts().difference(index, terms.length(array)).high() < 0;
  }

  @Override
  public Term naryOperation(AbstractInsnNode instruction, List<? extends Term> values) {
    List<Term> operands = List.copyOf(values);
    if (instruction instanceof MethodInsnNode call) {
      return new Calls(state).pass(call, operands);
    }
    if (instruction instanceof InvokeDynamicInsnNode call) {
      return new Calls(state).dynamic(call, operands);
    }
    String type = ((MultiANewArrayInsnNode) instruction).desc;
    state.attempt(type, operands);
    return state.fresh(
        Domain.OBJECT, Operation.NEW_ARRAY, State.followedBy(operands, terms.label(type)));
  }

  @Override
  public void returnOperation(AbstractInsnNode instruction, Term value, Term expected) {
    throw new UnsupportedOperationException("The machine returns by itself");
  }

  @Override
  public Term merge(Term first, Term second) {
    throw new UnsupportedOperationException("States are joined as a whole");
  }
}
