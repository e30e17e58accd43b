package dev.mutate.templates.probing;

import java.util.function.Function;
import net.jqwik.api.Arbitrary;

/** An arbitrary, and the Java for it. */
record Drawn(String source, Arbitrary<?> values) {
  Drawn then(String call, Function<Arbitrary<?>, Arbitrary<?>> step) {
    return new Drawn(source + call, step.apply(values));
  }
}
