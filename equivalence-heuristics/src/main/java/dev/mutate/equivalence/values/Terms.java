package dev.mutate.equivalence.values;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the terms of one analysis. It is for one thread. */
public final class Terms {
  /** Most steps look up a term, and a record's own two methods are slow until they are compiled. */
  private record Key(Object symbol, List<Term> arguments, Domain domain) {
    @Override
    public int hashCode() {
      int hash = symbol.hashCode();
      for (int i = 0; i < arguments.size(); i++) {
        hash = 31 * hash + arguments.get(i).number();
      }
      return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key
          && symbol.equals(key.symbol)
          && arguments.equals(key.arguments)
          && domain.kind() == key.domain.kind()
          && domain.range().low() == key.domain.range().low()
          && domain.range().high() == key.domain.range().high();
    }
  }

  private record Unknown(int place, Object name) {}

  private final Map<Key, Term> made = new HashMap<>();
  private final Term nothing = label("nothing");
  private final Term zero = constant(0);
  private final Term nil = of(new Domain(Domain.Kind.REFERENCE, Range.of(0)), "null");

  public Term of(Domain domain, Object symbol, Term... arguments) {
    return of(domain, symbol, List.of(arguments));
  }

  public Term of(Domain domain, Object symbol, List<Term> arguments) {
    return made.computeIfAbsent(
        new Key(symbol, arguments, domain), key -> make(domain, symbol, arguments));
  }

  private Term make(Domain domain, Object symbol, List<Term> arguments) {
    int newest = symbol instanceof Unknown unknown ? unknown.place() : -1;
    for (Term argument : arguments) {
      newest = Math.max(newest, argument.newest());
    }
    return new Term(domain, symbol, arguments, newest, made.size());
  }

  /**
   * A value that arises where paths meet.
   *
   * @param place grows along the flow graph, back edges aside; -1 for the method's entry
   */
  public Term unknown(Domain domain, int place, Object name) {
    return of(domain, new Unknown(place, name));
  }

  public Term label(Object name) {
    return of(Domain.NONE, name);
  }

  /** What a local holds that is unassigned, or that nothing reads any more. */
  public Term nothing() {
    return nothing;
  }

  public Term zero() {
    return zero;
  }

  public Term nil() {
    return nil;
  }

  /** A boxed number, a string or a type. */
  public Term constant(Object value) {
    Domain domain;
    if (value instanceof Integer number) {
      domain = Domain.ints(number, number);
    } else if (value instanceof Long number) {
      domain = new Domain(Domain.Kind.LONG, Range.of(number));
    } else if (value instanceof Number) {
      domain = value instanceof Float ? Domain.FLOAT : Domain.DOUBLE;
    } else {
      domain = value instanceof String ? Domain.STRING.withoutNull() : Domain.OBJECT;
    }
    return of(domain, new Term.Literal(value));
  }

  /** A whole number as a value of this domain's kind; an int keeps the low bits. */
  public Term constant(Domain domain, long value) {
    return switch (domain.kind()) {
      case INT -> constant((int) value);
      case LONG -> constant(value);
      case FLOAT -> constant((float) value);
      case DOUBLE -> constant((double) value);
      default -> nil();
    };
  }

  public Term length(Term of) {
    if (of.constant() instanceof String text) {
      return constant(text.length());
    }
    return of.is(Operation.NEW_ARRAY) || of.is(Operation.NEW_STRING)
        ? of.argument(0)
        : of(Domain.SIZE, Operation.LENGTH, of);
  }
}
