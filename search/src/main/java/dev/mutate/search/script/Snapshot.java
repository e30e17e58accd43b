package dev.mutate.search.script;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes down an object as it is now, without a call to the project's code. */
public final class Snapshot {
  private static final int MOST_CHARACTERS = 5000;
  private static final int MOST_ITEMS = 500;
  private static final int DEEPEST = 4;
  private static final Value HOLE = new Value.Hole();

  private final Function<Object, Value> others;

  /**
   * Says what to do with objects that are no plain values.
   *
   * @param others gives a reference to one, or a hole
   */
  public Snapshot(Function<Object, Value> others) {
    this.others = others;
  }

  public Value of(@Nullable Object object) {
    return of(object, 0);
  }

  private Value of(@Nullable Object object, int depth) {
    if (object == null) {
      return Value.Null.VALUE;
    }
    if (object instanceof String text) {
      return text.length() <= MOST_CHARACTERS ? new Value.Text(text) : HOLE;
    }
    Optional<Kind> kind = Kind.of(object.getClass());
    if (kind.isPresent()) {
      return kind.get().scalar(object);
    }
    if (object instanceof Enum<?> constant) {
      return new Value.Constant(constant.getDeclaringClass().getName(), constant.name());
    }
    if (object instanceof Class<?> type) {
      return new Value.ClassLiteral(type.getName());
    }
    if (depth < DEEPEST
        && (object.getClass().isArray() || object.getClass().getClassLoader() == null)) {
      Optional<Value> plain = container(object, depth + 1).or(() -> JdkValues.of(object));
      if (plain.isPresent()) {
        return plain.get();
      }
    }
    return others.apply(object);
  }

  private Optional<Value> container(Object object, int depth) {
    if (object.getClass().isArray()) {
      Stream<Object> items =
          IntStream.range(0, Array.getLength(object)).mapToObj(at -> Array.get(object, at));
      return items(Value.Shape.ARRAY, object.getClass().getComponentType().getName(), items, depth);
    }
    if (object instanceof List<?> list) {
      return items(Value.Shape.LIST, "", list.stream(), depth);
    }
    if (object instanceof Set<?> set) {
      return items(Value.Shape.SET, "", set.stream(), depth);
    }
    if (object instanceof Map<?, ?> map) {
      return items(
          map instanceof Properties ? Value.Shape.PROPERTIES : Value.Shape.MAP,
          "",
          map.entrySet().stream().flatMap(entry -> Stream.of(entry.getKey(), entry.getValue())),
          depth);
    }
    if (object instanceof Optional<?> optional) {
      return Optional.of(JdkValues.optional(of(optional.orElse(null), depth)));
    }
    return Optional.empty();
  }

  private Optional<Value> items(Value.Shape shape, String component, Stream<?> items, int depth) {
    List<Value> parts = items.limit(MOST_ITEMS + 1).map(item -> of(item, depth)).toList();
    return Optional.of(parts.size() > MOST_ITEMS ? HOLE : new Value.Items(shape, component, parts));
  }

  /** The first public constant of an initialized class that passes a test. */
  public static Optional<Value> constantIn(Class<?> owner, Predicate<Object> isWanted) {
    for (Field field : owner.getDeclaredFields()) {
      try {
        if (isConstant(field) && field.trySetAccessible() && isWanted.test(field.get(null))) {
          return Optional.of(new Value.Constant(owner.getName(), field.getName()));
        }
      } catch (IllegalAccessException refused) {
        throw new LinkageError(field.toString(), refused);
      }
    }
    return Optional.empty();
  }

  public static boolean isConstant(Field field) {
    int wanted = Modifier.PUBLIC | Modifier.STATIC | Modifier.FINAL;
    return (field.getModifiers() & wanted) == wanted && !field.getType().isPrimitive();
  }
}
