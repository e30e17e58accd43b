package dev.mutate.templates.builtin;

import static java.util.Objects.requireNonNull;

import dev.mutate.metamorphic.Outcome;
import dev.mutate.metamorphic.Proposal;
import dev.mutate.metamorphic.Target;
import dev.mutate.metamorphic.Template;
import dev.mutate.metamorphic.Tolerance;
import dev.mutate.templates.term.Conditions;
import dev.mutate.templates.term.Row;
import dev.mutate.templates.term.Term;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A method and its inverse in the same class. The pair is found by name, since trying every
 * neighbour would call methods that the user did not select.
 */
final class Inverses implements Template {
  private static final Tolerance ROUNDING = new Tolerance(1e-7, 1e-7);
  private static final List<String> PREFIXES = List.of("a", "arc", "un", "de", "inverse");
  private static final Map<String, String> OPPOSITES =
      Map.of(
          "encode", "decode", "encrypt", "decrypt", "format", "parse", "exp", "log", "to", "from",
          "degrees", "radians", "left", "right");

  @Override
  public List<Proposal> propose(Target target) {
    Method method = target.method();
    if (method.getParameterCount() != 1
        || !Modifier.isStatic(method.getModifiers())
        || target.arguments().get(0).type() != method.getParameterTypes()[0]
        || target.result().type() != method.getReturnType()) {
      return List.of();
    }
    return Stream.of(method.getDeclaringClass().getDeclaredMethods())
        .filter(other -> undoes(other, method))
        .sorted(Comparator.comparing(Method::toString))
        .flatMap(inverse -> propose(target, inverse).stream())
        .toList();
  }

  private static boolean undoes(Method other, Method method) {
    String one = method.getName().toLowerCase(Locale.ROOT);
    String two = other.getName().toLowerCase(Locale.ROOT);
    return Modifier.isStatic(other.getModifiers())
        && !Modifier.isPrivate(other.getModifiers())
        && other.getParameterCount() == 1
        && other.getParameterTypes()[0].isAssignableFrom(method.getReturnType())
        && other.getReturnType() == method.getParameterTypes()[0]
        && (isOpposite(one, two) || isOpposite(two, one));
  }

  private static boolean isOpposite(String one, String other) {
    return PREFIXES.stream().anyMatch(prefix -> other.equals(prefix + one))
        || OPPOSITES.entrySet().stream()
            .anyMatch(
                pair ->
                    one.contains(pair.getKey())
                        && other.equals(one.replace(pair.getKey(), pair.getValue())));
  }

  private static Optional<Proposal> propose(Target target, Method inverse) {
    inverse.setAccessible(true);
    Term first = Term.output(target, 0);
    Term second = Term.output(target, 1);
    Term back =
        first.map(
            inverse.getDeclaringClass().getCanonicalName() + "." + inverse.getName() + "(%s)",
            value -> requireNonNull(Outcome.of(() -> inverse.invoke(null, value)).value()));
    List<Change> change = List.of(new Change("", List.of(back)));
    List<Row> rows;
    try {
      rows = Laws.followed(target, Laws.rows(target), change);
    } catch (NullPointerException undefined) {
      return Optional.empty();
    }
    Term same =
        first.type() == double.class && !rows.isEmpty()
            ? Conditions.close(
                Rounding.of(second, List.of(first), rows).orElse(ROUNDING), second, List.of(first))
            : Conditions.equal(second, first);
    return !rows.isEmpty() && rows.stream().allMatch(same::isTrue)
        ? Optional.of(
            Laws.of(
                "undoing it with " + inverse.getName() + " and redoing it keeps the result",
                target,
                Conditions.TRUE,
                change,
                same))
        : Optional.empty();
  }
}
