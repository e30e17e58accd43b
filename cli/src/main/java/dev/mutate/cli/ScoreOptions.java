package dev.mutate.cli;

import dev.mutate.model.Equivalence;
import dev.mutate.model.Result;
import java.util.Set;
import picocli.CommandLine.Option;

/** The option that says which flagged mutants leave the score. */
final class ScoreOptions {
  /** The weakest flag that is trusted. */
  enum Trust {
    LIKELY,
    PROVEN,
    NONE
  }

  @Option(
      names = "--equivalence",
      paramLabel = "likely|proven|none",
      description = "The weakest flag that sets a survivor aside as equivalent. Default: likely.")
  private Trust trust = Trust.LIKELY;

  Trust trust() {
    return trust;
  }

  Result applyTo(Result result) {
    Set<Equivalence.Level> levels =
        switch (trust) {
          case LIKELY -> Set.of(Equivalence.Level.PROVEN, Equivalence.Level.LIKELY);
          case PROVEN -> Set.of(Equivalence.Level.PROVEN);
          case NONE -> Set.of();
        };
    return result.withEach(judged -> judged.trusting(levels));
  }
}
