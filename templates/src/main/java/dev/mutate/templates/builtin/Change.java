package dev.mutate.templates.builtin;

import dev.mutate.metamorphic.Target;
import dev.mutate.templates.term.Row;
import dev.mutate.templates.term.Term;
import java.util.ArrayList;
import java.util.List;

/**
 * How a follow-up is made: a term for each of its arguments.
 *
 * @param words such as {@code doubling n}
 */
record Change(String words, List<Term> arguments) {
  /** With one of some arguments replaced. */
  static Change of(String words, List<Term> arguments, int place, Term value) {
    return new Change(words, arguments).with(place, value);
  }

  Change with(int place, Term value) {
    List<Term> changed = new ArrayList<>(arguments);
    changed.set(place, value);
    return new Change(words, changed);
  }

  @SuppressWarnings("NullAway") // A follow-up may pass null for a string.
  List<Object> on(Row row) {
    return arguments.stream().<Object>map(term -> term.meaning().apply(row)).toList();
  }

  String input(Target target) {
    return target.input(arguments.stream().map(Term::source).toList());
  }
}
