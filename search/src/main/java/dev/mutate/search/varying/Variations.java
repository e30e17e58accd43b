package dev.mutate.search.varying;

import dev.mutate.search.script.Member;
import dev.mutate.search.script.Script;
import dev.mutate.search.script.StaticType;
import dev.mutate.search.script.Step;
import dev.mutate.search.script.Value;
import java.util.ArrayList;
import java.util.List;

/** The small changes by which a search moves from one script to the next. */
public final class Variations {
  private static final int LONGEST = 40;

  private final Catalog catalog;
  private final Stock stock;
  private final Dice dice;

  public Variations(Catalog catalog, Stock stock, Dice dice) {
    this.catalog = catalog;
    this.stock = stock;
    this.dice = dice;
  }

  /** A script after one change or a few. It may be empty. */
  public Script of(Script parent, Aim aim) {
    Script script = parent;
    do {
      script = once(new Literals(dice, aim, script));
    } while (dice.oneIn(2));
    return script.size() > LONGEST ? parent : script;
  }

  private Script once(Literals literals) {
    Script script = literals.script();
    int choice = script.size() == 0 ? 0 : dice.below(20);
    int at = script.size() == 0 ? 0 : dice.below(script.size());
    return switch (choice) {
      case 0, 1 -> withEntry(script, literals.aim());
      case 2, 3, 4, 5 -> withCall(literals, at);
      case 6, 7 -> without(script, at);
      case 8 -> repeating(script, at);
      case 9, 10 -> withNewOperand(literals, at);
      default -> withChangedLiteral(literals);
    };
  }

  private Maker maker(Literals literals, int place) {
    return new Maker(catalog, stock, literals, place);
  }

  /** With a call at its end to one of the aim's entries. */
  public Script withEntry(Script script, Aim aim) {
    List<Member> entries =
        aim.entries().stream().filter(each -> catalog.offers(each, aim)).toList();
    if (entries.isEmpty()) {
      return script;
    }
    Maker maker = maker(new Literals(dice, aim, script), script.size());
    Member entry = dice.pickEarly(entries);
    Value result = maker.call(entry);
    if (Step.isHash(entry.key())) {
      maker.compare(result, maker.call(entry));
    }
    return maker.into(script);
  }

  /** With a call at its end to a static method of a class. */
  public Script withStaticCall(Script script, String className, Aim aim) {
    return withStaticCall(
        new Literals(dice, aim, script), script.size(), catalog.classes().type(className));
  }

  private Script withStaticCall(Literals literals, int place, Class<?> owner) {
    List<Member> members =
        catalog.declaredIn(owner).stream()
            .filter(
                each ->
                    !each.hasReceiver()
                        && !each.isConstructor()
                        && catalog.offers(each, literals.aim()))
            .toList();
    Maker maker = maker(literals, place);
    if (!members.isEmpty()) {
      maker.call(dice.pick(members));
    }
    return maker.into(literals.script());
  }

  /** With a call on the result or the receiver of a step. */
  private Script withCall(Literals literals, int at) {
    Script script = literals.script();
    Step step = script.at(at);
    Member member = step.isCall() ? catalog.classes().member(step.member()) : null;
    if (member != null && catalog.hasSettings(member.owner()) && dice.oneIn(2)) {
      return withStaticCall(literals, at + dice.below(2), member.owner());
    }
    boolean isOnReceiver = member != null && member.hasReceiver() && dice.oneIn(2);
    Value receiver = isOnReceiver ? step.operands().get(0) : step.ref();
    int earliest = isOnReceiver ? at : at + 1;
    int place = dice.oneIn(2) ? earliest : earliest + dice.below(script.size() - earliest + 1);
    Maker maker = maker(literals, place);
    Class<?> type = maker.typing().of(receiver).raw();
    List<Member> methods =
        catalog.methodsOf(type).stream()
            .filter(each -> catalog.offers(each, literals.aim()))
            .toList();
    if (methods.isEmpty()) {
      return withChangedLiteral(literals);
    }
    Value result = maker.call(dice.pick(methods), receiver);
    // An immutable object gives a changed copy, which only counts if it is used.
    boolean isCopy = maker.typing().of(result).raw() == type && dice.oneIn(2);
    return maker.into(isCopy ? script.replacing(place, receiver, result) : script);
  }

  private Script without(Script script, int at) {
    Step step = script.at(at);
    Member member = step.isCall() ? catalog.classes().member(step.member()) : null;
    return member != null
            && member.hasReceiver()
            && member.result().isAssignableFrom(member.owner())
        ? script.bypassing(at, step.operands().get(0))
        : script.without(at);
  }

  private Script repeating(Script script, int at) {
    Step step = script.at(at);
    int place = at + dice.below(script.size() - at + 1);
    return script.inserting(
        place, List.of(new Step(script.freeId(), step.member(), step.operands())));
  }

  private Script withNewOperand(Literals literals, int at) {
    Step step = literals.script().at(at);
    return step.isCall() && !step.operands().isEmpty()
        ? withNewOperand(literals, at, dice.below(step.operands().size()))
        : withChangedLiteral(literals);
  }

  private Script withNewOperand(Literals literals, int at, int operand) {
    Step step = literals.script().at(at);
    Maker maker = maker(literals, at);
    Member member = catalog.classes().member(step.member());
    Value value = maker.operand(maker.typing().wanted(member, step.operands()).get(operand));
    return maker.into(literals.script().with(at, step.withOperand(operand, value)));
  }

  /** With a made-up value for each that a test passed and that could not be noted. */
  public Script filled(Script noted, Aim aim) {
    Script script = noted;
    for (int left = noted.size(); left > 0; left--) {
      for (int operand = 0;
          operand < script.at(script.size() - left).operands().size();
          operand++) {
        int at = script.size() - left;
        Step step = script.at(at);
        Value value = step.operands().get(operand);
        if (value instanceof Value.Hole && step.isCall()) {
          script = withNewOperand(new Literals(dice, aim, script), at, operand);
        } else {
          script = script.with(at, step.withOperand(operand, value.map(Variations::withoutHoles)));
        }
      }
    }
    return script;
  }

  private static Value withoutHoles(Value value) {
    return value instanceof Value.Hole ? Value.Null.VALUE : value;
  }

  private Script withChangedLiteral(Literals literals) {
    Script script = literals.script();
    List<int[]> places = new ArrayList<>();
    for (int at = 0; at < script.size(); at++) {
      for (int operand = 0; operand < script.at(at).operands().size(); operand++) {
        if (!(script.at(at).operands().get(operand) instanceof Value.Ref)) {
          places.add(new int[] {at, operand});
        }
      }
    }
    if (places.isEmpty()) {
      return withEntry(script, literals.aim());
    }
    int[] place = dice.pick(places);
    Step step = script.at(place[0]);
    Value old = step.operands().get(place[1]);
    boolean isLiteral =
        old instanceof Value.Scalar || old instanceof Value.Text || old instanceof Value.Items;
    if (step.isCall() && !isLiteral && (old.parts().isEmpty() || dice.oneIn(2))) {
      return withNewOperand(literals, place[0], place[1]);
    }
    Maker maker = maker(literals, place[0]);
    return maker.into(
        script.with(place[0], step.withOperand(place[1], changed(old, literals, maker))));
  }

  private Value changed(Value old, Literals literals, Maker maker) {
    if (old instanceof Value.Scalar scalar) {
      return literals.changed(scalar);
    }
    if (old instanceof Value.Text text) {
      return new Value.Text(literals.changed(text.text()));
    }
    List<Value> parts = new ArrayList<>(old.parts());
    if (old instanceof Value.Items items && (parts.isEmpty() || dice.oneIn(2))) {
      return resized(items, literals, maker);
    }
    if (parts.isEmpty()) {
      return old instanceof Value.Null ? old : maker.value(maker.typing().of(old));
    }
    int at = dice.below(parts.size());
    parts.set(at, changed(parts.get(at), literals, maker));
    return old.withParts(parts);
  }

  private Value resized(Value.Items items, Literals literals, Maker maker) {
    int stride = items.shape().stride();
    List<Value> parts = new ArrayList<>(items.parts());
    StaticType type = maker.typing().of(items);
    int change = dice.oneIn(4) ? literals.guidedCount() : dice.oneIn(3) ? -1 : 1;
    for (; change < 0 && !parts.isEmpty(); change++) {
      int at = stride * dice.below(parts.size() / stride);
      parts.subList(at, at + stride).clear();
    }
    for (; change > 0; change--) {
      int at = stride * dice.below(parts.size() / stride + 1);
      for (int part = 0; part < stride; part++) {
        StaticType wanted =
            switch (items.shape()) {
              case ARRAY -> StaticType.of(type.raw().getComponentType());
              case PROPERTIES -> StaticType.of(String.class);
              default -> type.argument(part);
            };
        parts.add(at + part, maker.value(wanted));
      }
    }
    return items.withParts(parts);
  }
}
