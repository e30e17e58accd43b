package dev.mutate.equivalence.machine;

import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import dev.mutate.equivalence.values.Comparison;
import dev.mutate.equivalence.values.Comparison.Relation;
import dev.mutate.equivalence.values.Domain;
import dev.mutate.equivalence.values.Operation;
import dev.mutate.equivalence.values.Range;
import dev.mutate.equivalence.values.Term;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** The contracts of collections and arrays. */
record Containers(State state) {

  private static final Pattern COLLECTION =
      Pattern.compile(
          "java/lang/CharSequence|java/util/(?!BitSet)\\w*(Collection|List|Set|Map|Queue|Deque)");

  /** Not {@code HashMap} or {@code HashSet}, whose order of iteration depends on the capacity. */
  private static final Pattern GROWING =
      Pattern.compile(
          "java/lang/StringBu(ilder|ffer)|java/util/(ArrayList|ArrayDeque|LinkedHash(Map|Set))"
              + "|java/io/(ByteArrayOutputStream|CharArrayWriter|StringWriter)");

  private static final Range SMALL = new Range(0, 1024);
  private static final Range SMALL_SHIFT = new Range(0, 10);
  private static final Set<String> EMPTY = Set.of("emptyList", "emptySet", "emptyMap", "empty");

  /** Null if nothing is known of the call. */
  @Nullable Term call(MethodInsnNode call, List<Term> arguments) {
    if (call.getOpcode() == INVOKESTATIC) {
      return staticCall(call, arguments);
    }
    Term result = GROWING.matcher(call.owner).matches() ? capacity(call, arguments) : null;
    if (result != null || call.getOpcode() == INVOKESPECIAL) {
      return result;
    }
    if (call.owner.equals("java/lang/StringBuilder")) {
      return new Builders(state, this).call(call, arguments);
    }
    if (call.owner.equals("java/util/Iterator") && call.name.equals("hasNext")) {
      return firstHasNext(arguments.get(0));
    }
    return COLLECTION.matcher(call.owner).matches() ? query(call, arguments) : null;
  }

  private @Nullable Term staticCall(MethodInsnNode call, List<Term> arguments) {
    if (EMPTY.contains(call.name) && call.owner.matches("java/util/(Collections|Optional\\w*)")) {
      return state.terms().of(Domain.OBJECT, Calls.name(call));
    }
    if (call.owner.equals("java/lang/reflect/Array")) {
      return reflective(call, arguments);
    }
    if (call.owner.equals("java/lang/System") && call.name.equals("arraycopy")) {
      return copiesNothing(arguments) ? state.terms().nothing() : null;
    }
    if (call.owner.equals("java/util/Arrays")
        && call.name.equals("fill")
        && arguments.size() == 4) {
      return isEmptyPart(arguments.get(0), arguments.get(1), arguments.get(2))
          ? state.terms().nothing()
          : null;
    }
    if (call.owner.equals("java/util/Arrays")
        && call.name.equals("copyOf")
        && arguments.size() == 2) {
      state.attempt(Calls.name(call), arguments);
      return state.fresh(
          Domain.OBJECT,
          Operation.NEW_ARRAY,
          List.of(arguments.get(1), arguments.get(0), state.memory().version()));
    }
    return null;
  }

  /** Code for arrays of any type measures and makes them so. */
  private @Nullable Term reflective(MethodInsnNode call, List<Term> arguments) {
    if (call.name.equals("getLength")) {
      state.attempt(Calls.name(call), arguments);
      return state.terms().length(arguments.get(0));
    }
    if (!call.name.equals("newInstance") || !arguments.get(1).domain().isWhole()) {
      return null;
    }
    Term length = arguments.get(1);
    state.attempt(Calls.name(call), arguments);
    state.check(
        "length", List.of(length), new Comparison(length, Relation.AT_LEAST, state.terms().zero()));
    return state.fresh(Domain.OBJECT, Operation.NEW_ARRAY, List.of(length, arguments.get(0)));
  }

  /** The result of {@code clone()} on an array that is not null. */
  Term copy(Term array) {
    return state.fresh(
        Domain.OBJECT,
        Operation.NEW_ARRAY,
        List.of(state.terms().length(array), array, state.memory().version()));
  }

  /** Even an empty copy checks its arrays' types, which are taken to fit, and its positions. */
  private boolean copiesNothing(List<Term> arguments) {
    return state.facts().same(arguments.get(4), state.terms().zero())
        && isEmptyPart(arguments.get(0), arguments.get(1), arguments.get(1))
        && isEmptyPart(arguments.get(2), arguments.get(3), arguments.get(3))
        && state.context().assumes(Assumption.CONTRACTS);
  }

  /** Of an array or a string. */
  boolean isEmptyPart(Term whole, Term start, Term end) {
    return state.facts().range(whole).low() > 0
        && Strings.isEmptyPart(state.facts(), start, end, state.terms().length(whole));
  }

  private @Nullable Term capacity(MethodInsnNode call, List<Term> arguments) {
    String signature = call.name + call.desc;
    boolean isSized =
        signature.equals("<init>(I)V")
            && isNotNegative(arguments.get(1))
            && state.context().assumes(Assumption.CAPACITY);
    if (isSized || signature.equals("<init>()V")) {
      // Nobody can see an empty container being made, so that is no effect.
      if (call.owner.equals("java/lang/StringBuilder")) {
        state.learn(size(arguments.get(0)), Range.of(0));
      }
      return state.terms().nothing();
    }
    boolean isHint = signature.equals("ensureCapacity(I)V") || signature.equals("trimToSize()V");
    return isHint && state.context().assumes(Assumption.CAPACITY) ? state.terms().nothing() : null;
  }

  /** A negative capacity throws. */
  private boolean isNotNegative(Term size) {
    return state.facts().range(size).low() >= 0 || isMadeOfSizes(size);
  }

  /** Sizes that make such a sum or product overflow would hardly have fitted into memory. */
  private boolean isMadeOfSizes(Term size) {
    if (size.is(Operation.SHIFT_LEFT)) {
      return isMadeOfSizes(size.argument(0))
          && size.argument(1).domain().range().isWithin(SMALL_SHIFT);
    }
    return size.domain().equals(Domain.SIZE)
        || isPartOfSize(size)
        || state.facts().range(size).isWithin(SMALL)
        || ((size.is(Operation.ADD) || size.is(Operation.MULTIPLY))
            && size.arguments().stream().allMatch(this::isMadeOfSizes));
  }

  /** As the length of a substring is. */
  private boolean isPartOfSize(Term size) {
    return size.isSum()
        && state.facts().range(size).low() >= 0
        && state.facts().difference(size, size.argument(0)).high() <= 0
        && isMadeOfSizes(size.argument(0));
  }

  Term element(MethodInsnNode call, List<Term> arguments) {
    Term container = arguments.get(0);
    state.checkIndex(List.of(call.name, container), arguments.get(1), size(container));
    return state
        .terms()
        .of(Domain.of(Type.getReturnType(call.desc)), call.name, withContents(arguments));
  }

  private @Nullable Term query(MethodInsnNode call, List<Term> arguments) {
    Term container = arguments.get(0);
    String signature = call.name + call.desc.substring(0, call.desc.indexOf(')') + 1);
    boolean isElement =
        signature.equals("charAt(I)")
            || (signature.equals("get(I)") && call.owner.endsWith("List"));
    boolean isQuery =
        isElement || List.of("size()", "length()", "isEmpty()", "iterator()").contains(signature);
    if (!isQuery || !state.context().assumes(Assumption.CONTRACTS)) {
      return null;
    }
    if (isElement) {
      return element(call, arguments);
    }
    return switch (call.name) {
      case "isEmpty" -> state.terms().of(Domain.BOOLEAN, Operation.IS_ZERO, size(container));
      case "iterator" -> state.fresh(Domain.OBJECT, "iterator", withContents(arguments));
      default -> size(container);
    };
  }

  /** While nothing has changed since the iterator was made, it has not moved either. */
  private @Nullable Term firstHasNext(Term iterator) {
    if (!iterator.symbol().equals("iterator") || !iterator.argument(1).equals(contents())) {
      return null;
    }
    Term size = size(iterator.argument(0));
    return state.algebra().apply(Operation.MIN, size, state.terms().constant(1));
  }

  Term size(Term container) {
    return state.terms().of(Domain.SIZE, "size", withContents(List.of(container)));
  }

  List<Term> withContents(List<Term> arguments) {
    return State.followedBy(arguments, contents());
  }

  private Term contents() {
    return state.memory().lastChange(new Memory.Cell(Memory.CONTENTS, List.of())).version();
  }
}
