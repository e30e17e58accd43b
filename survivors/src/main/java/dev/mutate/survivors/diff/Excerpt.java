package dev.mutate.survivors.diff;

import dev.mutate.model.SourceEdit;
import java.util.List;

/**
 * A mutant in the words of its source. Each text is on one line and has no comment.
 *
 * @param code what is changed: the one condition, the operation, the call, the returned expression
 *     or the assignment; empty for a whole body
 * @param operands the two sides of a comparison, an operation or a connector; else empty
 */
public record Excerpt(SourceEdit edit, String code, List<String> operands) {
  public Excerpt {
    operands = List.copyOf(operands);
  }
}
