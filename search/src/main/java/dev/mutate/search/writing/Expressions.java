package dev.mutate.search.writing;

import static java.util.Objects.requireNonNull;

import dev.mutate.protocol.Code;
import dev.mutate.search.script.Classes;
import dev.mutate.search.script.Member;
import dev.mutate.search.script.StaticType;
import dev.mutate.search.script.Typing;
import dev.mutate.search.script.Value;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.IntStream;

/** The source of values and calls. */
final class Expressions {
  private final Classes classes;
  private final Typing typing;
  private final TypeNames types;
  private final Map<Integer, String> variables;

  Expressions(Classes classes, Typing typing, TypeNames types, Map<Integer, String> variables) {
    this.classes = classes;
    this.typing = typing;
    this.types = types;
    this.variables = variables;
  }

  Code of(Value value) {
    if (value instanceof Value.Ref ref) {
      return new Code.Text(requireNonNull(variables.get(ref.step())));
    } else if (value instanceof Value.Scalar scalar) {
      return new Code.Text(Literals.of(scalar, false));
    } else if (value instanceof Value.Text text) {
      return Literals.of(text.text());
    } else if (value instanceof Value.Constant constant) {
      types.use(classes.field(constant.owner(), constant.name()));
      return Code.of(types.of(classes.type(constant.owner())), "." + constant.name());
    } else if (value instanceof Value.ClassLiteral literal) {
      return Code.of(types.of(classes.type(literal.name())), ".class");
    } else if (value instanceof Value.Made call) {
      return new Code.Group(chain(call));
    } else if (value instanceof Value.Lambda lambda) {
      return lambda(lambda);
    }
    return value instanceof Value.Items items ? items(items) : new Code.Text("null");
  }

  /** Between brackets, with a line each if they do not fit on one. */
  static Code list(String open, List<Code> items, String close) {
    List<Code> parts = new ArrayList<>();
    for (Code item : items) {
      if (!parts.isEmpty()) {
        parts.addAll(List.of(new Code.Text(","), new Code.Break(" ", false)));
      }
      parts.add(item);
    }
    return items.isEmpty()
        ? Code.of(open + close)
        : Code.of(open, new Code.Break("", true), new Code.Group(parts), close);
  }

  private Code call(Class<?> owner, String name, List<Value> arguments) {
    return Code.of(
        types.of(owner), list("." + name + "(", arguments.stream().map(this::of).toList(), ")"));
  }

  private Code items(Value.Items items) {
    List<Value> parts = items.parts();
    return switch (items.shape()) {
      case ARRAY ->
          Code.of(
              "new ",
              types.of(classes.type(items.component())),
              parts.isEmpty() ? "[0]" : Code.of("[] ", elements(items)));
      case FIXED_LIST ->
          parts.size() > 1
              ? call(Arrays.class, "asList", parts)
              : call(Collections.class, parts.isEmpty() ? "emptyList" : "singletonList", parts);
      case LIST -> copy(ArrayList.class, parts);
      case SET -> copy(parts.size() > 1 ? LinkedHashSet.class : HashSet.class, parts);
      case MAP, PROPERTIES -> {
        if (!parts.isEmpty()) {
          throw new Unwritable(items);
        }
        yield emptyMap(items);
      }
    };
  }

  Code emptyMap(Value.Items map) {
    return map.shape() == Value.Shape.PROPERTIES
        ? Code.of("new ", types.of(Properties.class), "()")
        : copy(map.parts().size() > 2 ? LinkedHashMap.class : HashMap.class, List.of());
  }

  private Code copy(Class<?> type, List<Value> parts) {
    Code content =
        parts.isEmpty() ? Code.of() : of(new Value.Items(Value.Shape.FIXED_LIST, "", parts));
    return Code.of("new ", types.of(type), "<>(", content, ")");
  }

  /** An array's initializer. Short elements fill its lines. */
  Code elements(Value.Items array) {
    boolean isPrimitive = classes.type(array.component()).isPrimitive();
    if (!isPrimitive) {
      return list("{", array.parts().stream().map(this::of).toList(), "}");
    }
    List<String> literals =
        array.parts().stream().map(part -> Literals.of((Value.Scalar) part, true)).toList();
    int inARow = Math.max(1, 70 / (2 + literals.stream().mapToInt(String::length).max().orElse(0)));
    List<Code> rows = new ArrayList<>();
    for (int at = 0; at < literals.size(); at += inARow) {
      rows.add(
          new Code.Text(
              String.join(", ", literals.subList(at, Math.min(literals.size(), at + inARow)))));
    }
    return list("{", rows, "}");
  }

  private Code lambda(Value.Lambda lambda) {
    Method function = Classes.functionOf(classes.type(lambda.type())).orElseThrow();
    List<String> names =
        IntStream.range(0, function.getParameterCount())
            .mapToObj(at -> at == 0 ? "ignored" : "ignored" + (at + 1))
            .toList();
    String head = names.size() == 1 ? names.get(0) : "(" + String.join(", ", names) + ")";
    return Code.of(
        head + " -> ", function.getReturnType() == void.class ? "{}" : of(lambda.parts().get(0)));
  }

  /** The links of a chain of calls, which breaks between them if it has several. */
  private List<Code> chain(Value.Made call) {
    Member member = typing.seen(classes.member(call.member()), call.parts());
    types.use(member.code());
    Code arguments = arguments(member, call.parts());
    if (member.isConstructor()) {
      String diamond = member.owner().getTypeParameters().length > 0 ? "<>" : "";
      return List.of(Code.of("new ", types.of(member.owner()), diamond, arguments));
    }
    Code link = Code.of("." + member.code().getName(), arguments);
    if (!member.hasReceiver()) {
      return List.of(Code.of(types.of(member.owner()), link));
    }
    Value receiver = call.parts().get(0);
    if (receiver instanceof Value.Lambda
        || !member.owner().isAssignableFrom(typing.of(receiver).raw())) {
      return List.of(
          Code.of("(", types.cast(StaticType.of(member.owner()), of(receiver)), ")", link));
    }
    if (!(receiver instanceof Value.Made before)) {
      return List.of(Code.of(of(receiver), link));
    }
    List<Code> links = new ArrayList<>(chain(before));
    links.addAll(List.of(new Code.Break("", true), link));
    return links;
  }

  private Code arguments(Member member, List<Value> operands) {
    List<Value> given = operands.subList(member.firstArgument(), operands.size());
    List<StaticType> wanted =
        typing.wanted(member, operands).subList(member.firstArgument(), operands.size());
    Overloads overloads =
        new Overloads(
            member,
            member.hasReceiver() ? typing.of(operands.get(0)).raw() : member.owner(),
            typing);
    boolean isAmbiguous = overloads.accept(given);
    List<Code> arguments = new ArrayList<>();
    for (int at = 0; at < given.size(); at++) {
      Value value = given.get(at);
      boolean isRest = member.code().isVarArgs() && at == given.size() - 1;
      if (isRest && value instanceof Value.Items rest && overloads.maySpread(given)) {
        rest.parts().forEach(part -> arguments.add(of(part)));
      } else {
        arguments.add(
            argument(
                value, wanted.get(at), isAmbiguous || (isRest && value.equals(Value.Null.VALUE))));
      }
    }
    return list("(", arguments, ")");
  }

  private Code argument(Value value, StaticType wanted, boolean isAmbiguous) {
    Class<?> type = typing.of(value).raw();
    boolean hasType = !(value instanceof Value.Null || value instanceof Value.Lambda);
    boolean isTooWide =
        hasType && !type.isPrimitive() && !wanted.boxed().raw().isAssignableFrom(type);
    boolean needsCast = isTooWide || (isAmbiguous && (!hasType || type != wanted.raw()));
    if (!needsCast) {
      return of(value);
    }
    boolean isNegative = value instanceof Value.Scalar scalar && scalar.number() < 0;
    return types.cast(wanted, isNegative ? Code.of("(", of(value), ")") : of(value));
  }
}
