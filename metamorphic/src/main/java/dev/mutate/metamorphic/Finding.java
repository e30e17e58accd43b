package dev.mutate.metamorphic;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a check of a relation found.
 *
 * @param summary one phrase, such as {@code 200 of 200 inputs tested it}
 * @param evidence the shrunk input and the calls made for it, each as {@code label: value}
 * @param cause what the method or the relation threw, if that is why it fails
 */
public record Finding(
    Status status, String summary, List<String> evidence, long seed, @Nullable Throwable cause) {
  /** The ways in which a check can end. */
  public enum Status {
    HOLDS,
    VIOLATED,
    /** Under one input in twenty got past the precondition and had a follow-up that differs. */
    VACUOUS,
    /** It both failed and held for one input. */
    FLAKY,
    /** Its own code threw: an arbitrary, a precondition, a follow-up or an expectation. */
    BROKEN
  }

  public Finding {
    evidence = List.copyOf(evidence);
  }
}
