package dev.mutate.templates;

import dev.mutate.templates.probing.Domain;
import dev.mutate.templates.probing.Signature;
import dev.mutate.templates.probing.Specimen;
import dev.mutate.templates.probing.Stopwatch;
import java.util.List;
import java.util.stream.Stream;

/** Methods for the templates to look at. */
public final class Specimens {
  private Specimens() {}

  /** The method of this name in a class, probed on its smallest domain. */
  public static Specimen of(Class<?> type, String name) {
    Signature signature = signature(type, name);
    return new Specimen(signature, Domain.of(signature, List.of()).get(0), 1, new Stopwatch());
  }

  public static Signature signature(Class<?> type, String name) {
    return new Signature(
        Stream.of(type.getDeclaredMethods())
            .filter(each -> each.getName().equals(name))
            .findFirst()
            .orElseThrow(),
        List.of("a", "b"));
  }
}
