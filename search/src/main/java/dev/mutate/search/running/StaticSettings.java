package dev.mutate.search.running;

import dev.mutate.agent.Fence;
import dev.mutate.search.script.Classes;
import dev.mutate.search.script.Member;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The static fields through which one test could change what the next one sees. */
final class StaticSettings {
  private final Map<Field, @Nullable Object> first = new LinkedHashMap<>();

  /** Of the fields that hold a collection. */
  private final Map<Field, Integer> sizes = new HashMap<>();

  /** Initializes their classes. */
  StaticSettings(Stage stage, Classes classes) {
    for (String name : stage.settings()) {
      stage.watchdog().enter(name);
      try {
        Field field = classes.field(Member.ownerOf(name), name.substring(name.indexOf('#') + 1));
        first.put(field, field.get(null));
        sizes.put(field, size(field.get(null)));
      } catch (IllegalAccessException | Error expected) {
        // No script can use this class either.
      } finally {
        stage.watchdog().leave();
      }
    }
    Fence.takeHit();
  }

  /** Puts back what can be, and names the classes of the fields that had changed. */
  @SuppressWarnings("ReferenceEquality") // The project's equals must not run here.
  List<String> restore() {
    List<String> changed = new ArrayList<>();
    try {
      for (Map.Entry<Field, @Nullable Object> each : first.entrySet()) {
        Field field = each.getKey();
        Object now = field.get(null);
        boolean isValue = field.getType().isPrimitive() || now instanceof String;
        boolean isSame = isValue ? Objects.equals(now, each.getValue()) : now == each.getValue();
        if (!isSame) {
          field.set(null, each.getValue());
        }
        Integer size = size(each.getValue());
        if (!size.equals(sizes.put(field, size)) || !isSame) {
          changed.add(field.getDeclaringClass().getName());
        }
      }
    } catch (IllegalAccessException refused) {
      throw new LinkageError("A field that was read cannot be set", refused);
    }
    return changed;
  }

  private static int size(@Nullable Object value) {
    if (value == null || value.getClass().getClassLoader() != null) {
      return 0;
    }
    return value instanceof Map<?, ?> map
        ? map.size()
        : value instanceof Collection<?> items ? items.size() : 0;
  }
}
