package dev.mutate.agent;

import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Describes a value without running the user's code. So it looks only into arrays, and into exact
 * classes of the JDK that hold their own content: a subclass, a view or a wrapper may call out.
 */
final class Values {
  private static final int MOST_CHARACTERS = 40;
  private static final int MOST_ELEMENTS = 3;

  private static final Set<Class<?>> BOXES =
      Set.of(
          Boolean.class,
          Character.class,
          Byte.class,
          Short.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class);

  @SuppressWarnings("JdkObsolete") // Only its class is wanted.
  private static final Set<Class<?>> CONTAINERS =
      Stream.of(
              new ArrayList<>(),
              new LinkedList<>(),
              new ArrayDeque<>(),
              new HashSet<>(),
              new LinkedHashSet<>(),
              new HashMap<>(),
              new LinkedHashMap<>(),
              new TreeMap<>(),
              Arrays.asList(),
              List.of(),
              List.of(0),
              Set.of(),
              Set.of(0),
              Map.of(),
              Map.of(0, 0),
              Collections.emptyList(),
              Collections.emptySet(),
              Collections.emptyMap(),
              Collections.singletonList(0),
              Collections.singleton(0))
          .<Class<?>>map(Object::getClass)
          .collect(Collectors.toSet());

  private Values() {}

  /**
   * {@code n} for null; {@code 0} for zero, false or empty; {@code 1} for one, true or a single
   * element; {@code x} for all else.
   */
  static char size(@Nullable Object value) {
    if (value == null) {
      return 'n';
    }
    double size = BOXES.contains(value.getClass()) ? number(value).doubleValue() : length(value);
    return size == 0 ? '0' : size == 1 ? '1' : 'x';
  }

  /** -1 if it has none, or must not be asked. */
  private static int length(Object value) {
    if (value instanceof String || value instanceof StringBuilder) {
      return ((CharSequence) value).length();
    }
    if (value instanceof Optional<?> optional) {
      return optional.isPresent() ? 1 : 0;
    }
    if (CONTAINERS.contains(value.getClass())) {
      return value instanceof Map<?, ?> map ? map.size() : ((Collection<?>) value).size();
    }
    return value.getClass().isArray() ? Array.getLength(value) : -1;
  }

  /** Of a boxed primitive. */
  static Number number(Object box) {
    if (box instanceof Boolean flag) {
      return flag ? 1 : 0;
    }
    return box instanceof Character character ? Integer.valueOf(character) : (Number) box;
  }

  static boolean areEqual(@Nullable Object first, @Nullable Object second) {
    return first == second
        || (first != null && BOXES.contains(first.getClass()) && first.equals(second));
  }

  /** Much as Java source would have it, on one line and cut short. */
  static String text(@Nullable Object value) {
    try {
      if (value instanceof Optional<?> optional) {
        return optional
            .map(content -> "Optional.of(" + flat(content) + ")")
            .orElse("Optional.empty()");
      }
      if (value != null && value.getClass().isArray()) {
        return list(
            IntStream.range(0, length(value)).mapToObj(i -> Array.get(value, i)), length(value));
      }
      if (value instanceof Collection<?> elements && length(value) >= 0) {
        return list(elements.stream(), elements.size());
      }
      if (value instanceof Map<?, ?> map && length(value) >= 0) {
        return map.isEmpty()
            ? "{}"
            : "{" + map.size() + (map.size() == 1 ? " entry}" : " entries}");
      }
      return flat(value);
    } catch (RuntimeException changedByAnotherThread) {
      return "...";
    }
  }

  private static String list(Stream<?> elements, int size) {
    return elements
        .limit(MOST_ELEMENTS)
        .map(Values::flat)
        .collect(
            Collectors.joining(
                ", ", "[", size > MOST_ELEMENTS ? ", ... " + size + " in all]" : "]"));
  }

  private static String flat(@Nullable Object value) {
    if (value instanceof String || value instanceof StringBuilder) {
      return quoted((CharSequence) value, '"');
    }
    if (value instanceof Character character) {
      return quoted(character.toString(), '\'');
    }
    if (value == null || BOXES.contains(value.getClass()) || isShortNumber(value)) {
      return String.valueOf(value);
    }
    if (value instanceof Enum<?> constant) {
      return constant.name();
    }
    return value instanceof Class<?> type
        ? name(type) + ".class"
        : "<" + name(value.getClass()) + ">";
  }

  private static boolean isShortNumber(Object value) {
    return (value.getClass() == BigInteger.class && ((BigInteger) value).bitLength() <= Long.SIZE)
        || (value.getClass() == BigDecimal.class
            && ((BigDecimal) value).precision() <= MOST_CHARACTERS);
  }

  /** Without what makes the name of a lambda, a proxy or a mock differ from run to run. */
  private static String name(Class<?> type) {
    String name = type.getTypeName();
    return name.substring(name.lastIndexOf('.') + 1)
        .replaceFirst("(\\$\\$Lambda|\\$MockitoMock|\\$Proxy).*", "\\$...");
  }

  private static String quoted(CharSequence text, char quote) {
    StringBuilder shown = new StringBuilder().append(quote);
    text.codePoints()
        .limit(MOST_CHARACTERS)
        .forEach(character -> shown.append(escaped(character, quote)));
    boolean isCut = text.codePoints().skip(MOST_CHARACTERS).findFirst().isPresent();
    return shown.append(isCut ? "..." : "").append(quote).toString();
  }

  private static String escaped(int character, char quote) {
    return switch (character) {
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default -> {
        if (Character.isISOControl(character)
            || Character.getType(character) == Character.SURROGATE) {
          yield "\\u%04x".formatted(character);
        }
        yield (character == quote || character == '\\' ? "\\" : "") + Character.toString(character);
      }
    };
  }
}
