package dev.mutate.search.script;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A type as the compiler sees it.
 *
 * @param wildcard such as {@code ? extends }, where it is a type argument; else empty
 */
public record StaticType(Class<?> raw, List<StaticType> arguments, String wildcard) {
  public static final StaticType OBJECT = of(Object.class);

  public static StaticType of(Class<?> raw, StaticType... arguments) {
    return new StaticType(raw, List.of(arguments), "");
  }

  /** A declared type with its variables filled in. One that is not given stands for its bound. */
  public static StaticType of(Type type, Map<Type, StaticType> bindings) {
    return resolve(type, bindings).withWildcard("");
  }

  private static StaticType resolve(Type type, Map<Type, StaticType> bindings) {
    if (type instanceof ParameterizedType generic) {
      return new StaticType(
          (Class<?>) generic.getRawType(),
          Stream.of(generic.getActualTypeArguments()).map(each -> resolve(each, bindings)).toList(),
          "");
    }
    if (type instanceof WildcardType wild) {
      return wild.getLowerBounds().length > 0
          ? resolve(wild.getLowerBounds()[0], bindings).withWildcard("? super ")
          : resolve(wild.getUpperBounds()[0], bindings).withWildcard("? extends ");
    }
    if (type instanceof GenericArrayType array) {
      return of(resolve(array.getGenericComponentType(), bindings).raw().arrayType());
    }
    if (type instanceof TypeVariable<?> variable) {
      StaticType given = bindings.get(variable);
      Class<?> bound = erased(variable);
      return given != null && bound.isAssignableFrom(given.raw())
          ? given
          : of(bound).withWildcard(given == null ? "" : given.wildcard());
    }
    return of((Class<?>) type);
  }

  private static Class<?> erased(Type type) {
    if (type instanceof TypeVariable<?> variable) {
      return erased(variable.getBounds()[0]);
    }
    return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
  }

  public StaticType withWildcard(String other) {
    return new StaticType(raw, arguments, other);
  }

  /** Whether its class is generic, and it has no arguments. */
  public boolean isRaw() {
    return arguments.isEmpty() && raw.getTypeParameters().length > 0;
  }

  public StaticType boxed() {
    return raw.isPrimitive() ? Kind.of(raw).map(kind -> of(kind.box())).orElse(this) : this;
  }

  /** That of its elements, keys or values. */
  public StaticType argument(int at) {
    return at < arguments.size() ? arguments.get(at).withWildcard("") : OBJECT;
  }

  /** What its own type variables stand for, and those of its supertypes. */
  public Map<Type, StaticType> bindings() {
    Map<Type, StaticType> bindings = new HashMap<>();
    bind(bindings);
    return bindings;
  }

  private void bind(Map<Type, StaticType> bindings) {
    TypeVariable<?>[] variables = raw.getTypeParameters();
    for (int at = 0; at < arguments.size(); at++) {
      bindings.put(variables[at], arguments.get(at));
    }
    if (!isRaw()) {
      Stream.concat(
              Stream.ofNullable(raw.getGenericSuperclass()), Stream.of(raw.getGenericInterfaces()))
          .forEach(above -> resolve(above, bindings).bind(bindings));
    }
  }

  /** Learns what the variables of a declared type stand for, from this type in its place. */
  void infer(Type declared, Map<Type, StaticType> bindings) {
    if (declared instanceof TypeVariable<?>) {
      bindings.putIfAbsent(declared, boxed().withWildcard(""));
    } else if (declared instanceof GenericArrayType array && raw.isArray()) {
      of(raw.getComponentType()).infer(array.getGenericComponentType(), bindings);
    } else if (declared instanceof WildcardType wild && wild.getLowerBounds().length == 0) {
      infer(wild.getUpperBounds()[0], bindings);
    } else if (declared instanceof ParameterizedType generic) {
      Map<Type, StaticType> own = bindings();
      TypeVariable<?>[] variables = erased(generic).getTypeParameters();
      for (int at = 0; at < variables.length; at++) {
        StaticType known = own.get(variables[at]);
        if (known != null) {
          known.infer(generic.getActualTypeArguments()[at], bindings);
        }
      }
    }
  }
}
