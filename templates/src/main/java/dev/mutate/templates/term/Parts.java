package dev.mutate.templates.term;

import dev.mutate.metamorphic.Sequences;
import java.lang.reflect.Array;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** Terms on strings, arrays and lists. */
public final class Parts {
  private Parts() {}

  public static Term length(Term sequence) {
    String format =
        sequence.type().isArray()
            ? "%s.length"
            : sequence.type() == String.class ? "%s.length()" : "Sequences.length(%s)";
    return sequence.to(int.class, format, Sequences::length);
  }

  public static Term concat(Term head, Term tail) {
    if (head.type() == String.class) {
      return new Term(
          head.within(Term.SUM) + " + " + tail.within(Term.PRODUCT),
          String.class,
          char.class,
          Term.SUM,
          row -> String.valueOf(head.meaning().apply(row)) + tail.meaning().apply(row));
    }
    return new Term(
        "Sequences.concat(" + head.source() + ", " + tail.source() + ")",
        head.type(),
        head.element(),
        Term.ATOM,
        row -> Sequences.concat(head.on(row), tail.on(row)));
  }

  public static Term take(Term sequence, int count) {
    return sequence.map("Sequences.take(%s, " + count + ")", value -> Sequences.take(value, count));
  }

  public static Term skip(Term sequence, int count) {
    return sequence.map("Sequences.skip(%s, " + count + ")", value -> Sequences.skip(value, count));
  }

  public static Term reversed(Term sequence) {
    return sequence.map("Sequences.reversed(%s)", Sequences::reversed);
  }

  public static Term startsWith(Term whole, Term part) {
    return test("startsWith", whole, part, Sequences::startsWith);
  }

  public static Term endsWith(Term whole, Term part) {
    return test("endsWith", whole, part, Sequences::endsWith);
  }

  public static Term contains(Term whole, Term part) {
    return test("contains", whole, part, Sequences::contains);
  }

  public static Term arePermutations(Term one, Term other) {
    return test("arePermutations", one, other, Sequences::arePermutations);
  }

  private static Term test(String method, Term one, Term other, BiPredicate<Object, Object> test) {
    return Conditions.condition(
        "Sequences." + method + "(" + one.source() + ", " + other.source() + ")",
        Term.ATOM,
        row -> test.test(one.on(row), other.on(row)));
  }

  /** A few sequences of one element, of this one's type. */
  public static List<Term> singles(Term like) {
    if (like.type() == String.class) {
      return Stream.of("a", "B", " ")
          .map(text -> Term.constant('"' + text + '"', String.class, text))
          .toList();
    }
    return Elements.of(like.element()).stream().map(element -> single(like, element)).toList();
  }

  private static Term single(Term like, Term element) {
    Object value = element.on(Row.of(List.of()));
    if (!like.type().isArray()) {
      return new Term(
          "List.of(" + element.source() + ")",
          like.type(),
          like.element(),
          Term.ATOM,
          row -> List.of(value));
    }
    Object array = Array.newInstance(like.element(), 1);
    Array.set(array, 0, value);
    return new Term(
        "new " + like.type().getSimpleName() + " {" + element.source() + "}",
        like.type(),
        like.element(),
        Term.ATOM,
        row -> array);
  }
}
