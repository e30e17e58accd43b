package dev.mutate.equivalence.machine;

import dev.mutate.equivalence.program.Program;
import dev.mutate.equivalence.program.Routine;
import dev.mutate.equivalence.values.Domain;
import dev.mutate.equivalence.values.Terms;
import dev.mutate.mutator.code.Body;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Function;

/** What all states of one analysis of one method share. It is for one thread. */
public final class Context {
  private final Program program;
  private final Body body;
  private final Routine routine;
  private final Set<Assumption> allowed;
  private final Function<Routine, Domain> results;
  private final Terms terms = new Terms();
  private final Set<Assumption> used = EnumSet.noneOf(Assumption.class);

  /**
   * Sets the question.
   *
   * @param results what a method that is not followed may return
   */
  public Context(
      Program program, Body body, Set<Assumption> allowed, Function<Routine, Domain> results) {
    this.program = program;
    this.body = body;
    routine = program.routine(body);
    this.allowed = allowed;
    this.results = results;
  }

  public Program program() {
    return program;
  }

  public Body body() {
    return body;
  }

  public Routine routine() {
    return routine;
  }

  public Terms terms() {
    return terms;
  }

  Domain result(Routine callee) {
    return results.apply(callee);
  }

  /** To be asked only where the assumption would help. */
  public boolean assumes(Assumption assumption) {
    used.add(assumption);
    return allowed.contains(assumption);
  }

  /** The assumptions that were asked for so far. */
  public Set<Assumption> used() {
    return used;
  }
}
