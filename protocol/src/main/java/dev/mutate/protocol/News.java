package dev.mutate.protocol;

import java.util.List;

/** What a searcher tells the coordinator. */
public sealed interface News {
  /**
   * A test that passed on the original and failed on some mutants.
   *
   * @param kills their ids, first the one that it was made for
   * @param names what it could be called, the shortest first
   * @param thrown the class that it must declare; empty for none
   * @param warnings those that the compiler would give
   * @param cost how hard it is to read
   */
  record Found(
      List<String> kills,
      List<String> names,
      List<Code> statements,
      String thrown,
      List<String> warnings,
      int cost)
      implements News {}

  /** A call has spoiled the JVM, so the searcher ends. */
  record Stuck(String member) implements News {}

  /** The time is up, or there is nothing left to try. */
  record Done() implements News {}
}
