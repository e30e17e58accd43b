package dev.mutate.search.writing;

import dev.mutate.protocol.Code;
import dev.mutate.search.running.Outcome;
import dev.mutate.search.script.Script;
import dev.mutate.search.script.StaticType;
import dev.mutate.search.script.Step;
import dev.mutate.search.script.Typing;
import dev.mutate.search.script.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javax.lang.model.SourceVersion;

/** The body of a test. */
final class Statements {
  private final Draft draft;
  private final Conventions conventions;
  private final TypeNames types;
  private final Script script;
  private final Typing typing;
  private final Expressions source;
  private final Map<Integer, String> variables = new HashMap<>();
  private final Set<String> taken = new HashSet<>(Set.of("thrown", "ignored", Assertions.EXPECTED));
  private final List<Code> statements = new ArrayList<>();

  Statements(Draft draft, Conventions conventions, TypeNames types) {
    this.draft = draft;
    this.conventions = conventions;
    this.types = types;
    script = Inliner.of(draft, conventions.classes());
    typing = new Typing(conventions.classes(), script);
    source = new Expressions(conventions.classes(), typing, types, variables);
  }

  List<Code> write() {
    Set<Integer> named = new HashSet<>(draft.expectedUses());
    script.steps().forEach(step -> named.addAll(step.uses()));
    for (Step step : script.steps()) {
      Value value = Inliner.valueOf(step);
      if (step.id() == draft.asserted().id()) {
        check(value);
      } else if (named.contains(step.id())) {
        String name = nameOf(step);
        declare(name, typeOf(step), value);
        variables.put(step.id(), name);
      } else if (step.isCall()) {
        statements.add(Code.of(source.of(value), ";"));
      }
    }
    return statements;
  }

  private void check(Value asserted) {
    if (draft.expected() instanceof Outcome.Plain plain
        && Literals.needsStatements(plain.value())) {
      declare(Assertions.EXPECTED, typing.of(plain.value()), plain.value());
    }
    if (statements.size() > 1) {
      statements.add(Code.of());
    }
    statements.addAll(
        new Assertions(conventions.framework(), conventions.classes(), typing, types, source)
            .of(draft, asserted));
  }

  private void declare(String name, StaticType type, Value value) {
    Code head = Code.of(types.of(type), " " + name + " =");
    if (value instanceof Value.Items array && array.shape() == Value.Shape.ARRAY) {
      statements.add(Code.of(head, " ", source.elements(array), ";"));
    } else if (value instanceof Value.Items map && map.shape().stride() > 1) {
      statements.add(Code.of(head, " ", source.emptyMap(map), ";"));
      boolean isOfStrings =
          map.shape() == Value.Shape.PROPERTIES
              && map.parts().stream().allMatch(Value.Text.class::isInstance);
      for (int at = 0; at < map.parts().size(); at += 2) {
        List<Code> entry = map.parts().subList(at, at + 2).stream().map(source::of).toList();
        statements.add(
            Code.of(
                name + (isOfStrings ? ".setProperty" : ".put"),
                Expressions.list("(", entry, ");")));
      }
    } else {
      statements.add(Code.of(head, new Code.Break(" ", true), source.of(value), ";"));
    }
  }

  /** A collection's elements have the type that the call it is made for asks of them. */
  private StaticType typeOf(Step step) {
    StaticType own = typing.of(step.ref());
    Typing whole = new Typing(conventions.classes(), draft.script());
    return firstUse(step)
        .filter(use -> !step.isCall())
        .map(
            use ->
                whole
                    .wanted(conventions.classes().member(use.member()), use.operands())
                    .get(use.operands().indexOf(step.ref())))
        .filter(wanted -> wanted.arguments().size() == own.arguments().size())
        .map(
            wanted ->
                new StaticType(
                    own.raw(),
                    IntStream.range(0, own.arguments().size())
                        .mapToObj(
                            at ->
                                wanted.argument(at).raw() == Object.class
                                    ? own.argument(at)
                                    : wanted.argument(at))
                        .toList(),
                    ""))
        .orElse(own);
  }

  private Optional<Step> firstUse(Step step) {
    return draft.script().steps().stream()
        .filter(each -> each.isCall() && each.operands().contains(step.ref()))
        .findFirst();
  }

  private String nameOf(Step step) {
    Class<?> type = typing.of(step.ref()).raw();
    String stem =
        firstUse(step)
            .filter(use -> !conventions.classes().owns(type))
            .flatMap(use -> conventions.parameter(use, use.operands().indexOf(step.ref())))
            .orElseGet(
                () ->
                    type.isArray()
                        ? "values"
                        : type.isPrimitive() ? "value" : Words.uncapitalized(type.getSimpleName()));
    String name = SourceVersion.isName(stem) ? stem : "the" + Words.capitalized(stem);
    for (int number = 2; !taken.add(name); number++) {
      name = stem + number;
    }
    return name;
  }
}
