package dev.mutate.metamorphic;

import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A value as one line, in which strings are quoted and arrays show their elements. */
final class Text {
  private static final int MAX_LENGTH = 1000;

  private Text() {}

  static String of(@Nullable Object value) {
    Outcome<String> shown = Outcome.of(() -> show(value));
    String text = shown.value();
    if (text == null) {
      return "a value whose toString() fails";
    }
    return escaped(text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH) + "..." : text);
  }

  private static String show(@Nullable Object value) throws ReflectiveOperationException {
    if (value instanceof CharSequence text) {
      return '"' + text.toString().replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
    if (value instanceof Character character) {
      return "'" + character + "'";
    }
    if (value instanceof Collection<?> elements) {
      return joined(elements, "[", "]");
    }
    if (value != null && value.getClass().isArray()) {
      return joined(Sequences.elements(value), "[", "]");
    }
    if (value instanceof Pair<?, ?> pair) {
      return joined(Arrays.asList(pair.first(), pair.second()), "(", ")");
    }
    if (value instanceof Triple<?, ?, ?> triple) {
      return joined(Arrays.asList(triple.first(), triple.second(), triple.third()), "(", ")");
    }
    // The toString() that the compiler writes for a record is final.
    if (value instanceof Record
        && Modifier.isFinal(value.getClass().getMethod("toString").getModifiers())) {
      return components(value);
    }
    return String.valueOf(value);
  }

  private static String joined(Collection<?> values, String open, String close)
      throws ReflectiveOperationException {
    StringJoiner text = new StringJoiner(", ", open, close);
    for (Iterator<?> each = values.iterator(); each.hasNext() && text.length() <= MAX_LENGTH; ) {
      text.add(show(each.next()));
    }
    return text.toString();
  }

  private static String components(Object record) throws ReflectiveOperationException {
    StringJoiner text = new StringJoiner(", ", record.getClass().getSimpleName() + "[", "]");
    for (RecordComponent component : record.getClass().getRecordComponents()) {
      java.lang.reflect.Method accessor = component.getAccessor();
      if (!accessor.trySetAccessible()) {
        return record.toString();
      }
      text.add(component.getName() + "=" + show(accessor.invoke(record)));
    }
    return text.toString();
  }

  private static String escaped(String text) {
    return text.codePoints()
        .mapToObj(
            point ->
                Character.isISOControl(point) || Character.getType(point) == Character.SURROGATE
                    ? String.format(Locale.ROOT, "\\u%04x", point)
                    : Character.toString(point))
        .collect(Collectors.joining());
  }
}
