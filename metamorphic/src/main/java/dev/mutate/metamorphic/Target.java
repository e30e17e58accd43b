package dev.mutate.metamorphic;

import java.util.List;
import java.util.Optional;

/**
 * A method with one domain of inputs, as a {@link Template} sees it. Mutate implements this, and
 * may add methods.
 */
public interface Target {
  /**
   * An argument or the result, as a law has it. A {@code byte} or {@code short} is an {@code int}
   * there, a {@code float} a {@code double}, and a box its primitive.
   *
   * @param expression the Java that gives it for the source input, such as {@code in.width()}
   * @param type {@code Object} for a result that can only be compared
   * @param elementType of an array, a {@code List} or a {@code String}; else {@code void}
   */
  record Value(String name, String expression, Class<?> type, Class<?> elementType) {}

  java.lang.reflect.Method method();

  /** An object, the receiver too, stands here as the arguments of its constructor or factory. */
  List<Value> arguments();

  /** For a void method, the array or list that it changes. */
  Value result();

  /** The Java for an input with these arguments, to pass to {@code f.apply}. */
  String input(List<String> arguments);

  /** Some thousands of inputs for which the method returns. They must not be changed. */
  List<List<Object>> samples();

  /** Calls the method as {@link Calls#apply} would: empty where that passes over the input. */
  Optional<Outcome<Object>> apply(List<Object> arguments);

  /** Calls the method as {@link Calls#outcome} would. */
  Outcome<Object> outcome(List<Object> arguments);
}
