package dev.mutate.templates.term;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What terms are evaluated on.
 *
 * @param outputs of the calls made so far, the source's first
 */
public record Row(List<Object> arguments, List<@Nullable Object> outputs) {
  public static Row of(List<Object> arguments, @Nullable Object... outputs) {
    return new Row(arguments, Arrays.asList(outputs));
  }
}
