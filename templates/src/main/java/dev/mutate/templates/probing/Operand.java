package dev.mutate.templates.probing;

import dev.mutate.metamorphic.Sequences;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** How one parameter, or the receiver, is made from a law's arguments. */
sealed interface Operand {
  /** The Java for it, given that of the arguments, of which it takes its own. */
  String source(Iterator<String> arguments);

  Object value(Iterator<Object> arguments) throws ReflectiveOperationException;

  /** Its arguments, by name. */
  List<Map.Entry<String, Kind>> arguments();

  /** Empty if neither it nor the arguments of a constructor can be drawn. */
  static Optional<Operand> of(String name, Type generic, Class<?> erased) {
    return Kind.ofParameter(generic)
        .<Operand>map(
            kind -> new Plain(name, kind, generic instanceof Class<?> ? erased : kind.type()))
        .or(() -> constructed(name, erased));
  }

  /**
   * By the public constructor with the most parameters that can be drawn, up to three. Without one,
   * by a static factory of the class.
   */
  static Optional<Operand> constructed(String name, Class<?> type) {
    // One of the JDK's might open a file or a socket.
    if (type.getClassLoader() == null || type.getCanonicalName() == null) {
      return Optional.empty();
    }
    Stream<Method> factories =
        Stream.of(type.getDeclaredMethods())
            .filter(each -> Modifier.isStatic(each.getModifiers()) && each.getReturnType() == type);
    return widest(
            Stream.of(type.getDeclaredConstructors())
                .filter(each -> !Modifier.isAbstract(type.getModifiers())),
            type)
        .or(() -> widest(factories, type))
        .map(each -> new Constructed(each, parts(name, each)));
  }

  /** Of those with as many parameters, the one with the shortest name is likely the plainest. */
  private static Optional<Executable> widest(Stream<? extends Executable> makers, Class<?> type) {
    return makers
        .<Executable>map(each -> each)
        .filter(
            each ->
                !each.isSynthetic()
                    && each.getParameterCount() <= 3
                    && !Modifier.isPrivate(each.getModifiers()))
        .filter(
            each ->
                Modifier.isPublic(each.getModifiers()) || !Modifier.isPublic(type.getModifiers()))
        .filter(
            each ->
                Stream.of(each.getGenericParameterTypes())
                    .allMatch(part -> Kind.ofParameter(part).isPresent()))
        .max(
            Comparator.comparingInt(Executable::getParameterCount)
                .thenComparingInt(each -> -each.getName().length())
                .thenComparing(Executable::toString));
  }

  private static List<Operand> parts(String owner, Executable maker) {
    return Stream.of(maker.getParameters())
        .map(
            part ->
                of(
                        owner
                            + Character.toUpperCase(part.getName().charAt(0))
                            + part.getName().substring(1),
                        part.getParameterizedType(),
                        part.getType())
                    .orElseThrow())
        .toList();
  }

  /**
   * One argument. An array or a list is copied, since the method may change it.
   *
   * @param declared the type to cast it to, which picks the overload
   */
  record Plain(String name, Kind kind, Class<?> declared) implements Operand {
    @Override
    public String source(Iterator<String> arguments) {
      String value = arguments.next();
      if (kind.isContainer()) {
        return kind.type().isArray() ? value + ".clone()" : "new ArrayList<>(" + value + ")";
      }
      Class<?> primitive = primitive();
      String narrowed =
          primitive.isPrimitive() && primitive != kind.type()
              ? "(" + primitive + ") " + value
              : value;
      return declared == kind.type() || declared.isPrimitive()
          ? narrowed
          : "(" + declared.getSimpleName() + ") " + narrowed;
    }

    @Override
    public Object value(Iterator<Object> arguments) {
      Object value = arguments.next();
      if (kind.isContainer()) {
        return Sequences.skip(value, 0);
      }
      if (primitive() == byte.class) {
        return ((Number) value).byteValue();
      }
      if (primitive() == short.class) {
        return ((Number) value).shortValue();
      }
      return primitive() == float.class ? (Object) ((Number) value).floatValue() : value;
    }

    private Class<?> primitive() {
      return MethodType.methodType(declared).unwrap().returnType();
    }

    @Override
    public List<Map.Entry<String, Kind>> arguments() {
      return List.of(Map.entry(name, kind));
    }
  }

  /** An object, which stands as the arguments of its constructor or factory. */
  record Constructed(Executable maker, List<Operand> parts) implements Operand {
    @Override
    public String source(Iterator<String> arguments) {
      Class<?> type = maker.getDeclaringClass();
      String start =
          maker instanceof Method
              ? type.getCanonicalName() + "." + maker.getName()
              : "new "
                  + type.getCanonicalName()
                  + (type.getTypeParameters().length > 0 ? "<>" : "");
      StringJoiner call = new StringJoiner(", ", start + "(", ")");
      parts.forEach(part -> call.add(part.source(arguments)));
      return call.toString();
    }

    @Override
    public Object value(Iterator<Object> arguments) throws ReflectiveOperationException {
      List<Object> values = new ArrayList<>();
      for (Operand part : parts) {
        values.add(part.value(arguments));
      }
      maker.setAccessible(true);
      return maker instanceof Constructor<?> constructor
          ? constructor.newInstance(values.toArray())
          : ((Method) maker).invoke(null, values.toArray());
    }

    @Override
    public List<Map.Entry<String, Kind>> arguments() {
      return parts.stream().flatMap(part -> part.arguments().stream()).toList();
    }
  }
}
