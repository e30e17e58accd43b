package dev.mutate.templates.builtin;

import dev.mutate.metamorphic.Sequences;
import dev.mutate.templates.term.Conditions;
import dev.mutate.templates.term.Numbers;
import dev.mutate.templates.term.Parts;
import dev.mutate.templates.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A plain change to one value. The same edits make follow-ups and say how a result follows them.
 *
 * @param words with {@code %s} for the value's name
 */
record Edit(String words, Term value) {
  private static final Set<Class<?>> NUMBERS =
      Set.of(
          int.class,
          long.class,
          double.class,
          byte.class,
          short.class,
          float.class,
          Integer.class,
          Long.class,
          Double.class);

  static List<Edit> of(Term value) {
    if (value.isNumber()) {
      return ofNumber(value);
    }
    if (value.type() == boolean.class) {
      return List.of(new Edit("inverting %s", Conditions.not(value)));
    }
    if (value.type() == char.class) {
      return List.of(
          new Edit(
              "taking the next %s",
              value.map("(char) (%s + 1)", letter -> (char) ((char) letter + 1))),
          new Edit(
              "upper-casing %s",
              value.map(
                  "Character.toUpperCase(%s)", letter -> Character.toUpperCase((char) letter))));
    }
    return value.isSequence() ? ofSequence(value) : List.of();
  }

  private static List<Edit> ofNumber(Term value) {
    return List.of(
        new Edit("adding 1 to %s", Numbers.plus(value, Term.of(1))),
        new Edit("negating %s", Numbers.negated(value)),
        new Edit("doubling %s", Numbers.times(Term.of(2), value)),
        new Edit("taking 1 from %s", Numbers.minus(value, Term.of(1))),
        new Edit("adding 2 to %s", Numbers.plus(value, Term.of(2))));
  }

  private static List<Edit> ofSequence(Term value) {
    List<Edit> edits = new ArrayList<>();
    edits.add(new Edit("reversing %s", Parts.reversed(value)));
    edits.add(new Edit("repeating %s", Parts.concat(value, value)));
    edits.add(new Edit("dropping the first of %s", Parts.skip(value, 1)));
    edits.add(
        new Edit(
            "dropping the last of %s",
            value.map("Sequences.withoutLast(%s)", Sequences::withoutLast)));
    edits.add(new Edit("rotating %s", value.map("Sequences.rotated(%s)", Sequences::rotated)));
    edits.add(new Edit("keeping the first of %s", Parts.take(value, 1)));
    edits.add(new Edit("repeating the first of %s", Parts.concat(Parts.take(value, 1), value)));
    for (Term single : Parts.singles(value)) {
      edits.add(new Edit("appending " + single.source() + " to %s", Parts.concat(value, single)));
      edits.add(new Edit("prepending " + single.source() + " to %s", Parts.concat(single, value)));
    }
    if (value.type() == String.class) {
      edits.add(
          new Edit(
              "upper-casing %s",
              value.map(
                  "%s.toUpperCase(Locale.ROOT)",
                  text -> ((String) text).toUpperCase(Locale.ROOT))));
      edits.add(
          new Edit(
              "lower-casing %s",
              value.map(
                  "%s.toLowerCase(Locale.ROOT)",
                  text -> ((String) text).toLowerCase(Locale.ROOT))));
      edits.add(
          new Edit(
              "renaming a letter of %s",
              value.map("%s.replace('a', 'q')", text -> ((String) text).replace('a', 'q'))));
    } else if (NUMBERS.contains(value.element())) {
      edits.add(
          new Edit(
              "adding 1 to each of %s",
              value.map("Sequences.shifted(%s, 1)", numbers -> Sequences.shifted(numbers, 1))));
      edits.add(
          new Edit(
              "doubling each of %s",
              value.map("Sequences.scaled(%s, 2)", numbers -> Sequences.scaled(numbers, 2))));
      edits.add(
          new Edit(
              "negating each of %s",
              value.map("Sequences.scaled(%s, -1)", numbers -> Sequences.scaled(numbers, -1))));
    }
    return edits;
  }
}
