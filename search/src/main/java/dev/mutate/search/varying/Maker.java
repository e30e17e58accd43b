package dev.mutate.search.varying;

import dev.mutate.search.script.Classes;
import dev.mutate.search.script.JdkValues;
import dev.mutate.search.script.Kind;
import dev.mutate.search.script.Member;
import dev.mutate.search.script.Script;
import dev.mutate.search.script.StaticType;
import dev.mutate.search.script.Step;
import dev.mutate.search.script.Typing;
import dev.mutate.search.script.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes values of a wanted type at one place in a script, with the steps that they need. */
final class Maker {
  private static final int DEEPEST = 4;
  private static final int TRIES = 8;
  private static final List<Class<?>> CLASS_LITERALS =
      List.of(String.class, Integer.class, Object.class);

  private final Catalog catalog;
  private final Stock stock;
  private final Literals literals;
  private final Dice dice;
  private final Typing typing;
  private final List<Step> before;
  private final int place;
  private int nextId;
  private int depth;

  /** Starts before the step of the literals' script that has this index. */
  Maker(Catalog catalog, Stock stock, Literals literals, int place) {
    this.catalog = catalog;
    this.stock = stock;
    this.literals = literals;
    this.place = place;
    dice = literals.dice();
    before = new ArrayList<>(literals.script().steps().subList(0, place));
    typing = new Typing(catalog.classes(), new Script(before));
    nextId = literals.script().freeId();
  }

  Typing typing() {
    return typing;
  }

  /** A variant of the script, with the new steps in their place. */
  Script into(Script script) {
    return script.inserting(place, before.subList(place, before.size()));
  }

  /** Adds a call. */
  Value call(Member member) {
    return member.hasReceiver()
        ? call(member, object(StaticType.of(member.owner())))
        : call(member, Value.Null.VALUE);
  }

  /** Likewise on this receiver, if it takes one. */
  Value call(Member member, Value receiver) {
    List<Value> operands = new ArrayList<>(List.of(receiver).subList(0, member.firstArgument()));
    List<StaticType> wanted = typing.wanted(member, operands);
    wanted.subList(operands.size(), wanted.size()).forEach(type -> operands.add(operand(type)));
    return add(new Step(nextId++, member.key(), operands));
  }

  /** Adds a step that says whether two values are equal. */
  void compare(Value one, Value other) {
    add(new Step(nextId++, Step.EQUALS, List.of(one, other)));
  }

  private Value add(Step step) {
    before.add(step);
    typing.add(step);
    return step.ref();
  }

  /** An array or a collection gets a step of its own, so that a change to it can be seen. */
  Value operand(StaticType type) {
    Value value = value(type);
    return value instanceof Value.Items ? add(Step.hold(nextId++, value)) : value;
  }

  Value value(StaticType type) {
    return !type.raw().isPrimitive() && dice.oneIn(25) ? Value.Null.VALUE : object(type);
  }

  private Value object(StaticType type) {
    if (depth > DEEPEST) {
      return plain(type).orElse(Value.Null.VALUE);
    }
    depth++;
    List<Value> present = dice.oneIn(5) ? List.of() : present(type);
    Value value =
        present.isEmpty()
            ? plain(type).or(() -> container(type)).orElseGet(() -> made(type))
            : dice.pick(present);
    depth--;
    return value;
  }

  /** The results of earlier steps that fit. */
  List<Value> present(StaticType type) {
    if (type.raw().isPrimitive() || (type.raw().isAssignableFrom(String.class) && !dice.oneIn(4))) {
      return List.of();
    }
    return before.stream().<Value>map(Step::ref).filter(ref -> fits(typing.of(ref), type)).toList();
  }

  private static boolean fits(StaticType given, StaticType wanted) {
    return !given.raw().isPrimitive()
        && wanted.raw().isAssignableFrom(given.raw())
        && IntStream.range(0, Math.min(given.arguments().size(), wanted.arguments().size()))
            .allMatch(at -> fits(given.argument(at), wanted.argument(at)));
  }

  private Optional<Value> plain(StaticType type) {
    Class<?> raw = type.raw();
    Optional<Kind> kind = Kind.of(raw == Number.class ? int.class : raw);
    if (kind.isPresent()) {
      return Optional.of(literals.scalar(kind.get()));
    }
    if (raw.isAssignableFrom(String.class)) {
      return Optional.of(
          raw == Object.class && dice.oneIn(4)
              ? literals.scalar(Kind.INT)
              : new Value.Text(literals.text()));
    }
    if (raw == Class.class) {
      Class<?> bound = type.argument(0).raw();
      return Optional.of(
          new Value.ClassLiteral(
              (bound == Object.class ? dice.pick(CLASS_LITERALS) : bound).getName()));
    }
    return JdkValues.FORMS.stream()
        .filter(form -> form.type() == raw)
        .findFirst()
        .map(form -> form.made(sample(form)));
  }

  private String sample(JdkValues.Form form) {
    return Number.class.isAssignableFrom(form.type()) && dice.oneIn(2)
        ? Long.toString(literals.scalar(Kind.INT).bits())
        : dice.pick(form.samples());
  }

  private Optional<Value> container(StaticType type) {
    Class<?> raw = type.raw();
    if (raw.isArray()) {
      return items(
          Value.Shape.ARRAY,
          raw.getComponentType().getName(),
          StaticType.of(raw.getComponentType()));
    } else if (raw == List.class || raw == Collection.class || raw == Iterable.class) {
      return items(Value.Shape.LIST, "", type.argument(0));
    } else if (raw == Set.class) {
      return items(Value.Shape.SET, "", type.argument(0));
    } else if (raw == Map.class) {
      return items(Value.Shape.MAP, "", type.argument(0), type.argument(1));
    } else if (raw == Properties.class) {
      return items(
          Value.Shape.PROPERTIES, "", StaticType.of(String.class), StaticType.of(String.class));
    } else if (raw == Optional.class) {
      return Optional.of(
          JdkValues.optional(dice.oneIn(3) ? Value.Null.VALUE : object(type.argument(0))));
    }
    return Optional.empty();
  }

  private Optional<Value> items(Value.Shape shape, String component, StaticType... entry) {
    List<Value> parts = new ArrayList<>();
    for (int left = dice.below(4); left > 0; left--) {
      Stream.of(entry).forEach(type -> parts.add(object(type)));
    }
    return Optional.of(new Value.Items(shape, component, parts));
  }

  private Value made(StaticType type) {
    List<Stock.Way> ways = stock.of(type.raw());
    List<Value> constants = catalog.constantsOf(type.raw());
    if (!constants.isEmpty() && (type.raw().isEnum() || dice.oneIn(4))) {
      return dice.pick(constants);
    }
    if (!ways.isEmpty() && dice.oneIn(2)) {
      return copy(dice.pick(ways));
    }
    Optional<Value> lambda =
        dice.oneIn(4) || !catalog.classes().owns(type.raw()) ? lambda(type) : Optional.empty();
    return lambda
        .or(() -> maker(type.raw()).map(this::call).map(this::configured))
        .or(() -> ways.stream().findFirst().map(this::copy))
        .or(() -> constants.stream().findFirst())
        .or(() -> lambda(type))
        .orElse(Value.Null.VALUE);
  }

  /** Rather one that needs no other object, and for the JDK's types rather one of the JDK's. */
  private Optional<Member> maker(Class<?> type) {
    List<Member> makers = catalog.makersOf(type);
    Member found = null;
    for (int tries = 0; tries < TRIES && !makers.isEmpty(); tries++) {
      Member member = dice.pick(makers);
      if (catalog.offers(member, literals.aim())) {
        found = member;
        boolean isAtHome = catalog.classes().owns(member.owner()) == catalog.classes().owns(type);
        if ((isAtHome && !member.hasReceiver()) || (depth < DEEPEST && dice.oneIn(4))) {
          break;
        }
      }
    }
    return Optional.ofNullable(found);
  }

  /** After a call or two that may change it. */
  private Value configured(Value object) {
    Class<?> type = typing.of(object).raw();
    List<Member> setters =
        catalog.methodsOf(type).stream()
            .filter(
                each -> each.code().getParameterCount() > 0 && catalog.offers(each, literals.aim()))
            .filter(each -> each.result() == void.class || each.result().isAssignableFrom(type))
            .toList();
    Value latest = object;
    while (!setters.isEmpty() && depth < DEEPEST && dice.oneIn(2)) {
      Value result = call(dice.pick(setters), latest);
      latest = typing.of(result).raw() == type ? result : latest;
    }
    return latest;
  }

  private Value copy(Stock.Way way) {
    Script steps = way.script().numberedFrom(nextId);
    nextId += steps.size();
    steps.steps().forEach(this::add);
    return IntStream.range(0, steps.size())
        .filter(at -> way.script().at(at).id() == way.result())
        .mapToObj(at -> steps.at(at).ref())
        .findFirst()
        .orElseThrow();
  }

  private Optional<Value> lambda(StaticType type) {
    return Classes.functionOf(type.raw())
        .map(method -> StaticType.of(method.getGenericReturnType(), type.bindings()))
        .map(result -> result.raw() == void.class ? Value.Null.VALUE : object(result))
        .map(result -> new Value.Lambda(type.raw().getName(), List.of(result)));
  }
}
