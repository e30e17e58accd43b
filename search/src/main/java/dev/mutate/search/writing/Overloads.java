package dev.mutate.search.writing;

import dev.mutate.search.script.Kind;
import dev.mutate.search.script.Member;
import dev.mutate.search.script.StaticType;
import dev.mutate.search.script.Typing;
import dev.mutate.search.script.Value;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The members that the compiler might take for another of their name. */
final class Overloads {
  private final Typing typing;
  private final Executable meant;
  private final List<Executable> others;

  /**
   * Finds them.
   *
   * @param type where the compiler looks
   */
  Overloads(Member member, Class<?> type, Typing typing) {
    this.typing = typing;
    meant = member.code();
    Stream<Executable> all =
        member.isConstructor()
            ? Stream.of(type.getDeclaredConstructors())
            : Stream.concat(
                Stream.of(type.getMethods()), Stream.of(member.owner().getDeclaredMethods()));
    others =
        all.filter(each -> each.getName().equals(meant.getName()) && !each.isSynthetic())
            .filter(each -> !Modifier.isPrivate(each.getModifiers()))
            .filter(each -> !Arrays.equals(each.getParameterTypes(), meant.getParameterTypes()))
            .toList();
  }

  /** Whether another takes these arguments, and is not plainly the wider one. */
  boolean accept(List<Value> arguments) {
    return others.stream()
        .filter(other -> takes(other, arguments))
        .anyMatch(
            other ->
                IntStream.range(0, arguments.size())
                    .anyMatch(
                        at ->
                            !other.getParameterTypes()[at].isAssignableFrom(
                                meant.getParameterTypes()[at])));
  }

  /** Whether the elements of the last argument can stand in its place. */
  boolean maySpread(List<Value> arguments) {
    List<Value> rest = arguments.get(arguments.size() - 1).parts();
    List<Value> spread =
        Stream.concat(arguments.stream().limit(arguments.size() - 1L), rest.stream()).toList();
    boolean passesForTheArray =
        rest.size() == 1
            && (rest.get(0).equals(Value.Null.VALUE) || typing.of(rest.get(0)).raw().isArray());
    return !passesForTheArray
        && others.stream().noneMatch(other -> other.isVarArgs() || takes(other, spread));
  }

  private boolean takes(Executable other, List<Value> arguments) {
    Class<?>[] parameters = other.getParameterTypes();
    return parameters.length == arguments.size()
        && IntStream.range(0, parameters.length)
            .allMatch(at -> takes(parameters[at], arguments.get(at)));
  }

  private boolean takes(Class<?> parameter, Value argument) {
    if (argument instanceof Value.Null || argument instanceof Value.Lambda) {
      return argument instanceof Value.Null ? !parameter.isPrimitive() : parameter.isInterface();
    }
    StaticType type = typing.of(argument);
    return StaticType.of(parameter).boxed().raw().isAssignableFrom(type.boxed().raw())
        || (parameter.isPrimitive() && Kind.of(type.raw()).isPresent());
  }
}
