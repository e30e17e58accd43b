package dev.mutate.templates.probing;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodType;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The type in which a law holds a parameter or a result. What may be any object is an integer.
 *
 * @param element of a string, an array or a list; else {@code void}
 */
record Kind(Class<?> type, Class<?> element) {
  static final Kind OPAQUE = new Kind(Object.class, void.class);
  private static final Kind TEXT = new Kind(String.class, char.class);
  private static final Set<Class<?>> ELEMENTS =
      Set.of(Integer.class, Long.class, Double.class, Character.class, Boolean.class, String.class);
  private static final Map<Class<?>, Class<?>> WIDENED =
      Map.of(byte.class, int.class, short.class, int.class, float.class, double.class);

  /** Empty if no values can be drawn for it. */
  static Optional<Kind> ofParameter(Type declared) {
    Type type = concrete(declared);
    if (type instanceof GenericArrayType array) {
      return element(array.getGenericComponentType())
          .map(element -> new Kind(element.arrayType(), element));
    }
    if (type instanceof ParameterizedType list) {
      return Set.<Type>of(List.class, Collection.class, Iterable.class).contains(list.getRawType())
          ? element(list.getActualTypeArguments()[0]).map(element -> new Kind(List.class, element))
          : Optional.empty();
    }
    Class<?> plain = MethodType.methodType((Class<?>) type).unwrap().returnType();
    if (plain.isArray()) {
      Class<?> component = plain.getComponentType();
      return (component.isPrimitive() ? Optional.<Class<?>>of(component) : element(component))
          .map(element -> new Kind(element.arrayType(), element));
    }
    if (plain == String.class) {
      return Optional.of(TEXT);
    }
    return (plain.isPrimitive() && plain != void.class)
            || (plain.isEnum() && plain.getEnumConstants().length > 0)
        ? Optional.of(new Kind(WIDENED.getOrDefault(plain, plain), void.class))
        : Optional.empty();
  }

  static Kind ofResult(java.lang.reflect.Method method) {
    Class<?> erased = method.getReturnType();
    if (CharSequence.class.isAssignableFrom(erased)) {
      return TEXT;
    }
    String name = method.getGenericReturnType().getTypeName();
    boolean isVague =
        name.contains("?")
            || name.contains("java.lang.Object")
            || method.getGenericReturnType() instanceof TypeVariable<?>;
    return ofParameter(method.getGenericReturnType())
        .filter(
            kind ->
                !isVague
                    && !kind.type.isEnum()
                    && (kind.type != List.class || erased == List.class)
                    && erased != Number.class)
        .orElse(OPAQUE);
  }

  private static Optional<Class<?>> element(Type declared) {
    return concrete(declared) instanceof Class<?> type && ELEMENTS.contains(type)
        ? Optional.of(type)
        : Optional.empty();
  }

  private static Type concrete(Type type) {
    if (type instanceof TypeVariable<?> variable) {
      return concrete(variable.getBounds()[0]);
    }
    if (type instanceof WildcardType wildcard) {
      return concrete(
          wildcard.getLowerBounds().length > 0
              ? wildcard.getLowerBounds()[0]
              : wildcard.getUpperBounds()[0]);
    }
    Type raw = type instanceof ParameterizedType generic ? generic.getRawType() : type;
    if (raw == Object.class || raw == Comparable.class || raw == Number.class) {
      return Integer.class;
    }
    return raw == CharSequence.class ? String.class : type;
  }

  boolean isText() {
    return type == char.class
        || element == char.class
        || element == Character.class
        || element == String.class;
  }

  boolean isContainer() {
    return type.isArray() || type == List.class;
  }

  String source() {
    if (type == List.class) {
      return "List<" + element.getSimpleName() + ">";
    }
    return type.isEnum() ? type.getCanonicalName() : type.getSimpleName();
  }

  /** The type as a generic argument. */
  String boxedSource() {
    return type.isPrimitive()
        ? MethodType.methodType(type).wrap().returnType().getSimpleName()
        : source();
  }

  /** A result as a law has it. */
  @Nullable Object held(@Nullable Object result) {
    if (type.isPrimitive()) {
      requireNonNull(result, "The result is null");
    }
    if (result instanceof Byte || result instanceof Short || result instanceof Float) {
      return type == int.class
          ? (Object) ((Number) result).intValue()
          : type == double.class ? (Object) ((Number) result).doubleValue() : result;
    }
    return equals(TEXT) ? Objects.toString(result, null) : result;
  }
}
