package dev.mutate.search.script;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The types that a script's values would have in source. */
public final class Typing {
  private final Classes classes;
  private final Map<Integer, StaticType> results = new HashMap<>();

  public Typing(Classes classes, Script script) {
    this.classes = classes;
    script.steps().forEach(this::add);
  }

  public void add(Step step) {
    results.put(
        step.id(),
        step.isCall()
            ? result(classes.member(step.member()), step.operands())
            : of(step.operands().get(0)));
  }

  public StaticType of(Value value) {
    if (value instanceof Value.Ref ref) {
      return requireNonNull(results.get(ref.step()));
    } else if (value instanceof Value.Scalar scalar) {
      return StaticType.of(scalar.kind().primitive());
    } else if (value instanceof Value.Text) {
      return StaticType.of(String.class);
    } else if (value instanceof Value.Constant constant) {
      return StaticType.of(
          classes.field(constant.owner(), constant.name()).getGenericType(), Map.of());
    } else if (value instanceof Value.ClassLiteral literal) {
      return StaticType.of(Class.class, StaticType.of(classes.type(literal.name())).boxed());
    } else if (value instanceof Value.Made made) {
      return result(classes.member(made.member()), made.parts());
    } else if (value instanceof Value.Lambda lambda) {
      return StaticType.of(classes.type(lambda.type()));
    }
    return value instanceof Value.Items items ? of(items) : StaticType.OBJECT;
  }

  private StaticType of(Value.Items items) {
    return switch (items.shape()) {
      case ARRAY -> StaticType.of(classes.type(items.component()).arrayType());
      case FIXED_LIST, LIST -> StaticType.of(List.class, common(items, 0));
      case SET -> StaticType.of(Set.class, common(items, 0));
      case MAP -> StaticType.of(Map.class, common(items, 0), common(items, 1));
      case PROPERTIES -> StaticType.of(Properties.class);
    };
  }

  private StaticType common(Value.Items items, int offset) {
    List<StaticType> types =
        IntStream.range(0, items.parts().size())
            .filter(at -> at % items.shape().stride() == offset)
            .mapToObj(items.parts()::get)
            .filter(part -> !part.equals(Value.Null.VALUE))
            .map(part -> of(part).boxed())
            .distinct()
            .toList();
    return types.size() == 1 ? types.get(0) : StaticType.OBJECT;
  }

  /**
   * The declaration that source would call: the one that the receiver's type has, if it has one.
   */
  public Member seen(Member member, List<Value> operands) {
    if (!member.hasReceiver() || operands.isEmpty()) {
      return member;
    }
    return classes.seenFrom(of(operands.get(0)).raw(), member);
  }

  private StaticType result(Member called, List<Value> operands) {
    Member member = seen(called, operands);
    Map<Type, StaticType> bindings = ofReceiver(member, operands);
    if (member.hasReceiver() && of(operands.get(0)).isRaw()) {
      return StaticType.of(member.result());
    }
    Type[] parameters = declared(member);
    for (int at = 0; at < parameters.length; at++) {
      Value argument = operands.get(member.firstArgument() + at);
      if (!argument.equals(Value.Null.VALUE)) {
        of(argument).infer(parameters[at], bindings);
      }
    }
    if (member.code() instanceof Method method) {
      return StaticType.of(method.getGenericReturnType(), bindings);
    }
    return StaticType.of(
        member.owner(),
        Stream.of(member.owner().getTypeParameters())
            .map(variable -> StaticType.of(variable, bindings))
            .toArray(StaticType[]::new));
  }

  /**
   * The types of a call's operands, the receiver too.
   *
   * @param operands of which the receiver is enough
   */
  public List<StaticType> wanted(Member member, List<Value> operands) {
    Map<Type, StaticType> bindings = ofReceiver(member, operands);
    return Stream.concat(
            Stream.of(StaticType.of(member.owner())).limit(member.firstArgument()),
            Stream.of(declared(member)).map(each -> StaticType.of(each, bindings)))
        .toList();
  }

  private Map<Type, StaticType> ofReceiver(Member member, List<Value> operands) {
    return member.hasReceiver() ? of(operands.get(0)).bindings() : new HashMap<>();
  }

  /** A signature leaves out the parameters that the compiler added. */
  private static Type[] declared(Member member) {
    Type[] generic = member.code().getGenericParameterTypes();
    return generic.length == member.code().getParameterCount()
        ? generic
        : member.code().getParameterTypes();
  }
}
