package dev.mutate.model;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A kind of fault. At one instruction, mutants are listed in the order of these constants. */
public enum Operator {
  BOUNDARY("pit"),
  NEGATE("pit"),
  MATH("pit"),
  INCREMENT("pit"),
  INVERT_SIGN("pit"),
  RETURN_CONSTANT("pit"),
  REMOVE_CALL("pit"),
  CONNECTOR("default"),
  REMOVE_UNUSED_CALL("default"),
  RELATIONAL("all"),
  FORCE_CONDITION("all"),
  LITERAL("all"),
  REMOVE_ASSIGNMENT("all"),
  SWITCH("all"),
  EMPTY_BODY("all");

  /** Each set includes the sets before it. */
  private static final List<String> SETS = List.of("pit", "default", "all");

  private final String smallestSet;

  Operator(String smallestSet) {
    this.smallestSet = smallestSet;
  }

  /** The name that users type and reports show. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The operators that a comma-separated list of operator and set names stands for. */
  public static Set<Operator> parse(String list) {
    return parse(list, typed -> choices());
  }

  /** The same, with the caller's advice on a name that is unknown. */
  public static Set<Operator> parse(String list, UnaryOperator<String> advice) {
    Set<Operator> operators = EnumSet.noneOf(Operator.class);
    for (String name : list.split(",", -1)) {
      if (!name.isBlank()) {
        operators.addAll(named(name.strip(), advice));
      }
    }
    if (operators.isEmpty()) {
      throw new BadInputException("--operators names no operator. " + choices());
    }
    return operators;
  }

  private static List<Operator> named(String typed, UnaryOperator<String> advice) {
    String name = typed.toLowerCase(Locale.ROOT);
    List<Operator> found =
        Stream.of(values())
            .filter(
                each ->
                    each.label().equals(name)
                        || SETS.indexOf(each.smallestSet) <= SETS.indexOf(name))
            .toList();
    if (found.isEmpty()) {
      throw new BadInputException(
          "There is no operator or set named '" + typed + "'. " + advice.apply(typed));
    }
    return found;
  }

  /** All that {@link #parse} takes: the sets, then the operators. */
  public static List<String> names() {
    return Stream.concat(SETS.stream(), Stream.of(values()).map(Operator::label)).toList();
  }

  /** A sentence that lists them. */
  public static String choices() {
    return "Choose from: " + String.join(", ", names()) + ".";
  }
}
