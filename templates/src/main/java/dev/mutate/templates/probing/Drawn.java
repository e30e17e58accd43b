package dev.mutate.templates.probing;

import net.jqwik.api.Arbitrary;
import java.util.function.Function;

/** An arbitrary, and the Java for it. */
record Drawn(String source, Arbitrary<?> values) {
  Drawn then(String call, Function<Arbitrary<?>, Arbitrary<?>> step) {
    return new Drawn(source + call, step.apply(values));
  }
}
