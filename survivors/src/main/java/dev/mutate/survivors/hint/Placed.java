package dev.mutate.survivors.hint;

import dev.mutate.model.Mutant;

/**
 * A mutant at one instruction of a method. Where the compiler copied code, it has several places.
 *
 * @param variant tells apart the mutants of one operator there
 */
record Placed(Mutant mutant, int at, String variant) {
  /** The two sides of a description such as {@code < became <=}; both are all of any other. */
  String before() {
    return mutant.description().replaceFirst("(?s) became .*", "");
  }

  String after() {
    return mutant.description().replaceFirst("(?s).* became ", "");
  }
}
