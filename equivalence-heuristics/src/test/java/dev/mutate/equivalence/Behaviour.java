package dev.mutate.equivalence;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All that a class's public static methods show on seeded inputs that favour the edges. */
final class Behaviour {
  private static final int CALLS = 300;
  private static final List<Long> EDGES =
      List.of(
          (long) Integer.MIN_VALUE,
          Integer.MIN_VALUE + 1L,
          Integer.MAX_VALUE - 1L,
          (long) Integer.MAX_VALUE,
          Long.MIN_VALUE,
          Long.MAX_VALUE,
          Long.MAX_VALUE - 1,
          -128L,
          127L,
          128L,
          255L,
          32L);
  private static final List<Double> FLOATS =
      List.of(0.0, -0.0, 1.0, -1.0, 1.5, Double.NaN, Double.POSITIVE_INFINITY, Double.MIN_VALUE);
  private static final List<String> TEXTS =
      Arrays.asList(null, "", "-", "a", "-a", "ab", "a-b", " a ");

  private final Random random = new Random(1);

  private Behaviour() {}

  /**
   * One line for each call: its result or exception, and its arguments afterwards.
   *
   * @param only the method to call, if there is a public one of that name; else all are called
   */
  static List<String> of(Class<?> type, String only) {
    List<Method> methods =
        Stream.of(type.getDeclaredMethods())
            .filter(method -> Modifier.isPublic(method.getModifiers()))
            .sorted(Comparator.comparing(Method::toString))
            .toList();
    boolean isPublic = methods.stream().anyMatch(method -> method.getName().equals(only));
    Behaviour behaviour = new Behaviour();
    return methods.stream()
        .filter(method -> !isPublic || method.getName().equals(only))
        .flatMap(method -> IntStream.range(0, CALLS).mapToObj(i -> behaviour.call(method)))
        .toList();
  }

  /** The same for one method, with its first argument fixed and left out of the lines. */
  static List<String> of(Method method, Object first, int calls) {
    Behaviour behaviour = new Behaviour();
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < calls; i++) {
      Object[] arguments = behaviour.arguments(method);
      arguments[0] = first;
      arguments[0] = outcome(method, arguments);
      lines.add(Arrays.deepToString(arguments));
    }
    return lines;
  }

  private String call(Method method) {
    Object[] arguments = arguments(method);
    String before = Arrays.deepToString(arguments);
    Object outcome = outcome(method, arguments);
    return method.getName() + before + Arrays.deepToString(new Object[] {outcome, arguments});
  }

  private Object[] arguments(Method method) {
    Object[] arguments = Stream.of(method.getParameterTypes()).map(this::value).toArray();
    // Two parameters may be one object.
    if (arguments.length > 1
        && method.getParameterTypes()[0].equals(method.getParameterTypes()[1])
        && random.nextInt(4) == 0) {
      arguments[1] = arguments[0];
    }
    return arguments;
  }

  private static Object outcome(Method method, Object[] arguments) {
    try {
      method.setAccessible(true);
      return method.invoke(null, arguments);
    } catch (InvocationTargetException thrown) {
      return thrown.getCause() instanceof Error error ? error.getClass() : thrown.getCause();
    } catch (IllegalAccessException impossible) {
      throw new AssertionError(impossible);
    }
  }

  private long number() {
    return random.nextInt(4) == 0 ? pick(EDGES) : random.nextInt(-2, 6);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private Object value(Class<?> type) {
    IntStream numbers = IntStream.range(0, random.nextInt(4)).map(i -> (int) number());
    return switch (type.getSimpleName()) {
      case "int" -> (int) number();
      case "long" -> number();
      case "char" -> (char) number();
      case "double" -> pick(FLOATS);
      case "boolean" -> random.nextBoolean();
      case "String", "CharSequence" -> pick(TEXTS);
      case "int[]" -> random.nextInt(8) == 0 ? null : numbers.toArray();
      case "List" -> new ArrayList<>(numbers.boxed().toList());
      default -> throw new IllegalArgumentException("No inputs of " + type);
    };
  }
}
