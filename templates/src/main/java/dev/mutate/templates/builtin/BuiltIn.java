package dev.mutate.templates.builtin;

import dev.mutate.metamorphic.Template;
import java.util.List;

/** The list of Mutate's own templates. */
public final class BuiltIn {
  private BuiltIn() {}

  public static List<Template> all() {
    return List.of(
        new Equations(),
        new Recurrences(),
        new Inverses(),
        new Rejections(),
        new Transformations());
  }
}
