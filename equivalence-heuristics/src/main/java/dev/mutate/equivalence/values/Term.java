package dev.mutate.equivalence.values;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.analysis.Value;

/**
 * A value, named by how it is computed. {@link Terms} makes each once, so one term is one value;
 * two terms may still be equal.
 */
public final class Term implements Value {
  /** The symbol of a constant. Boxed floats are equal by their bits, as they must be here. */
  record Literal(Object value) {}

  private final Domain domain;
  private final Object symbol;
  private final List<Term> arguments;
  private final int newest;
  private final int number;

  Term(Domain domain, Object symbol, List<Term> arguments, int newest, int number) {
    this.number = number;
    this.domain = domain;
    this.symbol = symbol;
    this.arguments = arguments;
    this.newest = newest;
  }

  public Domain domain() {
    return domain;
  }

  public Object symbol() {
    return symbol;
  }

  public List<Term> arguments() {
    return arguments;
  }

  public Term argument(int index) {
    return arguments.get(index);
  }

  /** The latest place where one of its unknowns arose. It does not change in a loop after that. */
  public int newest() {
    return newest;
  }

  int number() {
    return number;
  }

  /** One bit, which few other terms have. */
  long mark() {
    return 1L << (number % Long.SIZE);
  }

  public boolean is(Operation operation) {
    return operation.equals(symbol);
  }

  /** Whether it adds or subtracts its two arguments. */
  public boolean isSum() {
    return is(Operation.ADD) || is(Operation.SUBTRACT);
  }

  /** The number, string or type, if this is one. */
  public @Nullable Object constant() {
    return symbol instanceof Literal literal ? literal.value() : null;
  }

  @Override
  public int getSize() {
    return domain.kind() == Domain.Kind.LONG || domain.kind() == Domain.Kind.DOUBLE ? 2 : 1;
  }
}
