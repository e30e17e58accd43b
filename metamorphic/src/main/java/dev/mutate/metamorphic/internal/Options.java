package dev.mutate.metamorphic.internal;

import dev.mutate.metamorphic.Relation;
import java.time.Duration;
import java.util.Optional;
import org.junit.platform.engine.ConfigurationParameters;

/** The engine's settings, from system properties or {@code junit-platform.properties}. */
record Options(ConfigurationParameters parameters) {
  private static final long LOAD_MILLIS = 50_000;

  long seed() {
    return number("mutate.seed").orElse(1L);
  }

  Duration loadLimit() {
    return Duration.ofMillis(number("mutate.relations.loadMillis").orElse(LOAD_MILLIS));
  }

  Relation applyTo(Relation relation) {
    Relation tried =
        number("mutate.relations.tries")
            .map(Math::toIntExact)
            .map(relation::tries)
            .orElse(relation);
    return parameters.getBoolean("mutate.relations.shrink").orElse(true) ? tried : tried.unshrunk();
  }

  private Optional<Long> number(String key) {
    return parameters.get(key, text -> Long.valueOf(text.strip()));
  }
}
