package dev.mutate.templates.term;

import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The plain values that follow-ups add to a sequence. */
final class Elements {
  private static final Map<Class<?>, Map<String, Object>> BY_BOX =
      Map.of(
          Integer.class, Map.of("0", 0, "1", 1),
          Long.class, Map.of("0L", 0L, "1L", 1L),
          Short.class, Map.of("0", (short) 0, "1", (short) 1),
          Byte.class, Map.of("0", (byte) 0, "1", (byte) 1),
          Double.class, Map.of("0.0", 0.0, "1.0", 1.0),
          Float.class, Map.of("0f", 0f, "1f", 1f),
          Boolean.class, Map.of("false", false, "true", true),
          Character.class, Map.of("'a'", 'a', "' '", ' '),
          String.class, Map.of("\"\"", "", "\"a\"", "a"));

  private Elements() {}

  static List<Term> of(Class<?> type) {
    return new TreeMap<>(
            BY_BOX.getOrDefault(MethodType.methodType(type).wrap().returnType(), Map.of()))
        .entrySet().stream()
            .map(each -> Term.constant(each.getKey(), type, each.getValue()))
            .toList();
  }
}
