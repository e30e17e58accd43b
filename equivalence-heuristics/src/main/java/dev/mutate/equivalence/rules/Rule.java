package dev.mutate.equivalence.rules;

import java.util.Optional;

/** One kind of argument. */
interface Rule {
  /** The name that reports show. */
  String name();

  /** A sentence about this very mutant, without its full stop; empty if the argument is another. */
  Optional<String> explain(Evidence evidence);
}
