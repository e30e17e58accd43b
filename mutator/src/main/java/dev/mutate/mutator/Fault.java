package dev.mutate.mutator;

import dev.mutate.model.Mutant;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.operators.Change;
import java.util.List;

/**
 * A mutant with the edits that make it.
 *
 * @param sites one for each copy that the compiler made of the source
 */
public record Fault(Mutant mutant, List<Site> sites) {

  /** A change in one method. */
  public record Site(Body body, Change change) {}
}
