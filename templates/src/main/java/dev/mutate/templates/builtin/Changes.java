package dev.mutate.templates.builtin;

import dev.mutate.metamorphic.Target;
import dev.mutate.templates.term.Numbers;
import dev.mutate.templates.term.Parts;
import dev.mutate.templates.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The follow-ups that a method's argument types allow. */
final class Changes {
  private final Target target;
  private final List<Term> arguments;
  private final Term first;
  private final List<Change> changes = new ArrayList<>();

  private Changes(Target target) {
    this.target = target;
    arguments = Term.arguments(target.arguments());
    first = Term.output(target, 0);
  }

  static List<Change> of(Target target) {
    Changes all = new Changes(target);
    for (int place = 0; place < all.arguments.size(); place++) {
      all.addForOne(place);
      for (int other = 0; other < all.arguments.size(); other++) {
        if (other != place) {
          all.addForTwo(place, other);
        }
      }
    }
    all.addForAll();
    return all.changes;
  }

  /** The same edit of three or more arguments of one type. */
  private void addForAll() {
    if (arguments.size() < 3 || !arguments.stream().allMatch(arguments.get(0)::hasTypeOf)) {
      return;
    }
    List<List<Edit>> edits = arguments.stream().map(Edit::of).toList();
    for (int edit = 0; edit < edits.get(0).size(); edit++) {
      int place = edit;
      changes.add(
          new Change(
              edits.get(0).get(place).words().formatted("every argument"),
              edits.stream().map(each -> each.get(place).value()).toList()));
    }
  }

  private void addForOne(int place) {
    Term value = arguments.get(place);
    Edit.of(value).forEach(edit -> add(edit.words().formatted(name(place)), place, edit.value()));
    if (first.hasTypeOf(value)) {
      add("passing the result as " + name(place), place, first);
      if (value.isSequence()) {
        add("appending the result to " + name(place), place, Parts.concat(value, first));
      } else if (value.isWhole()) {
        add(
            "passing one below the result as " + name(place),
            place,
            Numbers.minus(first, Term.of(1)));
      }
    }
    if (value.isSequence()) {
      add("emptying " + name(place), place, Parts.take(value, 0));
      add("mirroring " + name(place), place, Parts.concat(value, Parts.reversed(value)));
    }
    if (value.type() == String.class) {
      add("passing null as " + name(place), place, Term.constant("null", String.class, null));
    }
    if (value.type() == int.class) {
      IntStream.of(0, 1)
          .forEach(
              number -> add("passing " + number + " as " + name(place), place, Term.of(number)));
    }
  }

  private void addForTwo(int place, int other) {
    Term value = arguments.get(place);
    Term partner = arguments.get(other);
    if (value.hasTypeOf(partner)) {
      add("passing " + name(other) + " as " + name(place), place, partner);
      if (value.isNumber()) {
        add("adding " + name(other) + " to " + name(place), place, Numbers.plus(value, partner));
      } else if (value.isSequence()) {
        add("appending " + name(other) + " to " + name(place), place, Parts.concat(value, partner));
        add(
            "prepending " + name(other) + " to " + name(place),
            place,
            Parts.concat(partner, value));
      }
      if (place < other) {
        addAlike(place, other);
      }
    } else if (value.type() == int.class && partner.isSequence()) {
      add(
          "passing the length of " + name(other) + " as " + name(place),
          place,
          Parts.length(partner));
      add(
          "adding the length of " + name(other) + " to " + name(place),
          place,
          Numbers.plus(value, Parts.length(partner)));
      addGrowth(place, other);
    } else if (value.type() == String.class && partner.type() == char.class) {
      add("appending " + name(other) + " to " + name(place), place, Parts.concat(value, partner));
    }
  }

  private void addAlike(int place, int other) {
    String both = name(place) + " and " + name(other);
    changes.add(
        Change.of("swapping " + both, arguments, place, arguments.get(other))
            .with(other, arguments.get(place)));
    List<Edit> edits = Edit.of(arguments.get(place));
    List<Edit> others = Edit.of(arguments.get(other));
    for (int edit = 0; edit < edits.size(); edit++) {
      changes.add(
          Change.of(
                  edits.get(edit).words().formatted(both),
                  arguments,
                  place,
                  edits.get(edit).value())
              .with(other, others.get(edit).value()));
    }
  }

  /** A sequence grows, and with it a size or all the indexes into it. */
  private void addGrowth(int size, int sequence) {
    Term value = arguments.get(sequence);
    for (Term single : Parts.singles(value).stream().limit(1).toList()) {
      String words = "pending " + single.source() + " to " + name(sequence) + " and adding 1 to ";
      Term more = Numbers.plus(arguments.get(size), Term.of(1));
      changes.add(
          Change.of("ap" + words + name(size), arguments, size, more)
              .with(sequence, Parts.concat(value, single)));
      Change shifted =
          Change.of("pre" + words + name(size), arguments, size, more)
              .with(sequence, Parts.concat(single, value));
      changes.add(shifted);
      if (size + 1 < arguments.size() && arguments.get(size + 1).type() == int.class) {
        changes.add(
            Change.of(
                shifted.words() + " and " + name(size + 1),
                shifted.arguments(),
                size + 1,
                Numbers.plus(arguments.get(size + 1), Term.of(1))));
      }
    }
  }

  private void add(String words, int place, Term value) {
    changes.add(Change.of(words, arguments, place, value));
  }

  private String name(int place) {
    return target.arguments().get(place).name();
  }
}
