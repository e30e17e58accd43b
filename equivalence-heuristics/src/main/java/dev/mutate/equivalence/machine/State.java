package dev.mutate.equivalence.machine;

import static org.objectweb.asm.Opcodes.ACC_STATIC;

import dev.mutate.equivalence.values.Algebra;
import dev.mutate.equivalence.values.Comparison;
import dev.mutate.equivalence.values.Comparison.Relation;
import dev.mutate.equivalence.values.Domain;
import dev.mutate.equivalence.values.Facts;
import dev.mutate.equivalence.values.Range;
import dev.mutate.equivalence.values.Term;
import dev.mutate.equivalence.values.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * One moment of a symbolic run. Only a copy is ever changed, and only until it is handed on.
 *
 * <p>An effect is anything that could be noticed from outside: a write, an unknown call, a check
 * that may throw, a return. Two runs with the same effects in the same order cannot be told apart.
 */
public final class State {
  private final Context context;
  private Activation activation;
  private Facts facts;
  private Memory memory;

  /** Moves on with each new object, so that two of them are never one term. */
  private Term clock;

  private List<Term> effects = List.of();
  private boolean hasEnded;

  private State(Context context, Activation activation, Facts facts, Memory memory, Term clock) {
    this.context = context;
    this.activation = activation;
    this.facts = facts;
    this.memory = memory;
    this.clock = clock;
  }

  /** The start of the analysed method, on any arguments. */
  public static State atEntry(Context context) {
    Terms terms = context.terms();
    MethodNode method = context.body().method();
    List<Term> arguments = new ArrayList<>();
    if ((method.access & ACC_STATIC) == 0) {
      arguments.add(terms.unknown(Domain.OBJECT, -1, "this"));
    }
    for (Type type : Type.getArgumentTypes(method.desc)) {
      arguments.add(terms.unknown(Domain.of(type), -1, arguments.size()));
    }
    return new State(
        context,
        Activation.enter(context.body(), arguments, terms.nothing(), null),
        new Facts(terms),
        Memory.atEntry(terms.label("memory")),
        terms.label("clock"));
  }

  /** A copy to change, with no effects yet. */
  public State copy() {
    return new State(context, activation.copy(), facts, memory, clock);
  }

  public State with(Facts known) {
    State copy = copy();
    copy.facts = known;
    return copy;
  }

  /** A copy for a place where paths meet. */
  public State with(Facts known, Memory heap, Term time) {
    return new State(context, activation.copy(), known, heap, time);
  }

  public Context context() {
    return context;
  }

  public Terms terms() {
    return context.terms();
  }

  public Facts facts() {
    return facts;
  }

  public Memory memory() {
    return memory;
  }

  public Term clock() {
    return clock;
  }

  public Frame<Term> frame() {
    return activation.frame();
  }

  /** A local of the analysed method. */
  public Term rootLocal(int slot) {
    return activation.root().frame().getLocal(slot);
  }

  /** A value on the stack; 0 is the top. */
  public Term peek(int below) {
    return frame().getStack(frame().getStackSize() - 1 - below);
  }

  /** The next instruction of the method that is running. */
  public int at() {
    return activation.at();
  }

  /** The instruction that the analysed method is at. */
  public int rootAt() {
    return activation.root().at();
  }

  /** How many calls were followed to get here. */
  public int depth() {
    return activation.depth();
  }

  /** Those of the last step. */
  public List<Term> effects() {
    return effects;
  }

  /** Whether the last step left the analysed method, or is sure to have thrown. */
  public boolean hasEnded() {
    return hasEnded;
  }

  public State moveTo(int next) {
    activation = activation.at(next);
    return this;
  }

  Activation activation() {
    return activation;
  }

  void switchTo(Activation next) {
    activation = next;
  }

  Algebra algebra() {
    return new Algebra(terms(), facts);
  }

  void learn(Term number, Range range) {
    facts = facts.and(number, terms().zero(), range);
  }

  Term effect(Object kind, List<Term> operands) {
    Term effect = terms().of(Domain.NONE, kind, operands);
    effects = followedBy(effects, effect);
    return effect;
  }

  void end(Object kind, List<Term> operands) {
    effect(kind, operands);
    hasEnded = true;
  }

  /**
   * Throws unless all of these hold.
   *
   * @param kind with the operands, stands for the exception and its message
   */
  void check(Object kind, List<Term> operands, Comparison... conditions) {
    if (!Stream.of(conditions).allMatch(facts::holds)) {
      effect(kind, operands);
      for (Comparison condition : conditions) {
        Optional<Facts> passed = facts.and(condition);
        hasEnded |= passed.isEmpty();
        facts = passed.orElse(facts);
      }
    }
  }

  /** The message names the variable and its use, so no two instructions throw the same one. */
  void checkNotNull(Term reference) {
    check(
        activation.body().at(at()),
        List.of(reference),
        new Comparison(reference, Relation.UNEQUAL, terms().nil()));
  }

  void checkIndex(Object kind, Term index, Term length) {
    check(
        kind,
        List.of(index, length),
        new Comparison(index, Relation.AT_LEAST, terms().zero()),
        new Comparison(index, Relation.LESS, length));
  }

  /** Something that may throw, but that changes nothing and would do the same again. */
  void attempt(Object kind, List<Term> operands) {
    Term succeeds = terms().of(Domain.BOOLEAN, List.of("succeeds", kind), operands);
    check(kind, operands, new Comparison(succeeds, Relation.GREATER, terms().zero()));
  }

  Term fresh(Domain domain, Object symbol, List<Term> operands) {
    clock = terms().of(Domain.NONE, "tick", clock);
    return terms().of(domain, symbol, followedBy(operands, clock));
  }

  /** Code that may do anything, and what it gives. */
  Term unknownCall(Domain result, Object kind, List<Term> operands) {
    memory = memory.changing(Regions.ALL, after(effect(kind, operands)));
    return terms().of(result, "result", memory.version());
  }

  void change(Object region, Object kind, List<Term> operands) {
    memory = memory.changing(Regions.of(region), after(effect(kind, operands)));
  }

  void store(Memory.Cell cell, Term value) {
    Term effect = effect(cell.region(), followedBy(cell.path(), value));
    memory = memory.storing(cell, value, after(effect));
  }

  private Term after(Term effect) {
    return terms().of(Domain.NONE, "after", effect, memory.version());
  }

  static List<Term> followedBy(List<Term> first, Term last) {
    Term[] all = first.toArray(new Term[first.size() + 1]);
    all[first.size()] = last;
    return List.of(all);
  }
}
