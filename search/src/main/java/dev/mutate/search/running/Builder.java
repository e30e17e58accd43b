package dev.mutate.search.running;

import dev.mutate.search.script.Classes;
import dev.mutate.search.script.Step;
import dev.mutate.search.script.Value;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the objects that values stand for, as their source would.
 *
 * @param results those of the steps so far
 */
record Builder(Classes classes, Map<Integer, @Nullable Object> results) {
  @Nullable Object result(Step step) throws ReflectiveOperationException {
    return step.isCall() ? call(step.member(), step.operands()) : build(step.operands().get(0));
  }

  private @Nullable Object call(String member, List<Value> operands)
      throws ReflectiveOperationException {
    return classes.member(member).invoke(all(operands));
  }

  private @Nullable Object[] all(List<Value> values) throws ReflectiveOperationException {
    @Nullable Object[] objects = new Object[values.size()];
    for (int at = 0; at < objects.length; at++) {
      objects[at] = build(values.get(at));
    }
    return objects;
  }

  private @Nullable Object build(Value value) throws ReflectiveOperationException {
    if (value instanceof Value.Ref ref) {
      return results.get(ref.step());
    } else if (value instanceof Value.Scalar scalar) {
      return scalar.kind().boxed(scalar.bits());
    } else if (value instanceof Value.Text text) {
      // Equal literals are one object. The JVM's table of them holds its strings weakly.
      return text.text().intern();
    } else if (value instanceof Value.Constant constant) {
      return classes.field(constant.owner(), constant.name()).get(null);
    } else if (value instanceof Value.ClassLiteral literal) {
      return classes.type(literal.name());
    } else if (value instanceof Value.Made made) {
      return call(made.member(), made.parts());
    } else if (value instanceof Value.Lambda lambda) {
      return lambda(classes.type(lambda.type()), build(lambda.parts().get(0)));
    }
    return value instanceof Value.Items items ? container(items, all(items.parts())) : null;
  }

  private Object container(Value.Items items, @Nullable Object[] parts) {
    return switch (items.shape()) {
      case ARRAY -> {
        Object array = Array.newInstance(classes.type(items.component()), parts.length);
        IntStream.range(0, parts.length).forEach(at -> Array.set(array, at, parts[at]));
        yield array;
      }
      case FIXED_LIST ->
          parts.length < 2
              ? Collections.unmodifiableList(Arrays.asList(parts))
              : Arrays.asList(parts);
      case LIST -> new ArrayList<>(Arrays.asList(parts));
      case SET -> new LinkedHashSet<>(Arrays.asList(parts));
      case MAP -> filled(new LinkedHashMap<>(), parts);
      case PROPERTIES -> filled(new Properties(), parts);
    };
  }

  private static Object filled(Map<Object, Object> map, @Nullable Object[] parts) {
    for (int at = 0; at < parts.length; at += 2) {
      map.put(parts[at], parts[at + 1]);
    }
    return map;
  }

  @SuppressWarnings("ReferenceEquality") // As a lambda's own equals.
  private Object lambda(Class<?> type, @Nullable Object result) {
    return Proxy.newProxyInstance(
        classes.loader(),
        new Class<?>[] {type},
        (self, method, arguments) -> {
          if (method.isDefault()) {
            return InvocationHandler.invokeDefault(self, method, arguments);
          }
          if (method.getDeclaringClass() != Object.class) {
            return result;
          }
          return switch (method.getName()) {
            case "equals" -> self == arguments[0];
            case "hashCode" -> System.identityHashCode(self);
            default -> "lambda@" + System.identityHashCode(self);
          };
        });
  }
}
