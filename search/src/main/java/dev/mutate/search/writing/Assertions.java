package dev.mutate.search.writing;

import dev.mutate.protocol.Brief;
import dev.mutate.protocol.Code;
import dev.mutate.search.running.Outcome;
import dev.mutate.search.script.Classes;
import dev.mutate.search.script.Kind;
import dev.mutate.search.script.StaticType;
import dev.mutate.search.script.Step;
import dev.mutate.search.script.Typing;
import dev.mutate.search.script.Value;
import java.util.List;
import java.util.stream.Stream;

/** The statements that check one outcome, in the project's framework. */
record Assertions(
    Brief.Framework framework,
    Classes classes,
    Typing typing,
    TypeNames types,
    Expressions source) {
  /** The name of the variable for a map that {@link Literals#needsStatements needs statements}. */
  static final String EXPECTED = "expected";

  List<Code> of(Draft draft, Value asserted) {
    Outcome expected = draft.expected();
    if (asserted instanceof Value.Made call && call.member().equals(Step.EQUALS)) {
      boolean areEqual = expected.equals(new Outcome.Plain(Kind.BOOLEAN.scalar(true)));
      return List.of(
          pair(
              areEqual ? "assertEquals" : "assertNotEquals",
              source.of(call.parts().get(0)),
              source.of(call.parts().get(1))));
    }
    Code actual = source.of(asserted);
    if (expected instanceof Outcome.Thrown thrown) {
      return thrown(thrown, actual);
    }
    if (expected instanceof Outcome.Same same) {
      return List.of(pair("assertSame", source.of(new Value.Ref(same.step())), actual));
    }
    if (expected instanceof Outcome.Plain plain) {
      if (draft.hasLineEnds()) {
        Code text =
            typing.of(asserted).raw() == String.class ? actual : Code.of(actual, ".toString()");
        actual =
            Code.of(text, new Code.Break("", true), ".replace(System.lineSeparator(), \"\\n\")");
      }
      return List.of(plain(plain.value(), actual, typing.of(asserted).raw()));
    }
    if (expected instanceof Outcome.Other) {
      return List.of(statement("assertNotNull", actual));
    }
    return framework == Brief.Framework.JUPITER
        ? List.of(statement("assertDoesNotThrow", Code.of("() -> ", actual)))
        : List.of(Code.of("// Must not throw."), Code.of(actual, ";"));
  }

  private Code plain(Value expected, Code actual, Class<?> type) {
    if (expected instanceof Value.Null) {
      return statement("assertNull", actual);
    }
    if (expected instanceof Value.Scalar scalar) {
      return scalar(scalar, actual, type);
    }
    if (expected instanceof Value.Items array && array.shape() == Value.Shape.ARRAY) {
      Code typed = type.isArray() ? actual : types.cast(typing.of(array), actual);
      String name = framework == Brief.Framework.TESTNG ? "assertEquals" : "assertArrayEquals";
      boolean isFractional =
          array.component().equals("double") || array.component().equals("float");
      Value.Scalar least =
          Kind.of(classes.type(array.component()))
              .filter(kind -> isFractional)
              .orElse(Kind.DOUBLE)
              .scalar(0);
      return isFractional
          ? pair(name, source.of(array), typed, delta(least))
          : pair(name, source.of(array), typed);
    }
    return pair(
        "assertEquals",
        Literals.needsStatements(expected)
            ? Code.of(EXPECTED)
            : source.of(expected.map(Assertions::fixed)),
        actual);
  }

  private static Value fixed(Value value) {
    return value instanceof Value.Items list && list.shape() == Value.Shape.LIST
        ? new Value.Items(Value.Shape.FIXED_LIST, "", list.parts())
        : value;
  }

  private Code scalar(Value.Scalar expected, Code actual, Class<?> type) {
    Kind kind = expected.kind();
    Code literal = source.of(expected);
    boolean isTyped = Kind.of(type).isPresent();
    if (kind == Kind.BOOLEAN && isTyped) {
      return statement(expected.bits() == 0 ? "assertFalse" : "assertTrue", actual);
    }
    if (kind.isFractional()) {
      return pair(
          "assertEquals",
          literal,
          isTyped ? actual : types.cast(StaticType.of(kind.box()), actual),
          delta(expected));
    }
    // Only Jupiter has a method for a primitive beside its box.
    return type == kind.box() && framework != Brief.Framework.JUPITER
        ? pair("assertEquals", Code.of(types.of(type), ".valueOf(", literal, ")"), actual)
        : pair("assertEquals", literal, actual);
  }

  private static Code delta(Value.Scalar expected) {
    long exponent = Math.round(Math.log10(Outcome.Plain.delta(expected)));
    return Code.of("1e" + exponent + (expected.kind() == Kind.FLOAT ? "f" : ""));
  }

  private List<Code> thrown(Outcome.Thrown expected, Code call) {
    Class<?> type = classes.type(expected.type());
    Code name = types.of(type);
    List<Code> message =
        expected.message().isEmpty()
            ? List.of()
            : List.of(
                pair(
                    "assertEquals",
                    Literals.of(expected.message()),
                    Code.of("thrown.getMessage()")));
    if (framework == Brief.Framework.JUNIT_4_12) {
      Code failure = statement("fail", Literals.of("Expected " + type.getSimpleName()));
      Code attempt = new Code.Block(List.of(Code.of(call, ";"), failure));
      Code handler =
          new Code.Block(message.isEmpty() ? List.of(Code.of("// As it should.")) : message);
      return List.of(Code.of("try ", attempt, " catch (", name, " thrown) ", handler));
    }
    Code check =
        statement(
            framework == Brief.Framework.TESTNG ? "expectThrows" : "assertThrows",
            Code.of(name, ".class"),
            Code.of("() -> ", call));
    return message.isEmpty()
        ? List.of(check)
        : List.of(Code.of(name, " thrown =", new Code.Break(" ", true), check), message.get(0));
  }

  private Code pair(String name, Code expected, Code actual, Code... more) {
    Stream<Code> both =
        framework == Brief.Framework.TESTNG
            ? Stream.of(actual, expected)
            : Stream.of(expected, actual);
    return statement(name, Stream.concat(both, Stream.of(more)).toArray(Code[]::new));
  }

  private Code statement(String name, Code... arguments) {
    String owner =
        switch (framework) {
          case JUPITER -> "org.junit.jupiter.api.Assertions";
          case JUNIT_4, JUNIT_4_12 -> "org.junit.Assert";
          case TESTNG -> "org.testng.Assert";
        };
    return Code.of(new Code.Imported(owner, name), Expressions.list("(", List.of(arguments), ");"));
  }
}
