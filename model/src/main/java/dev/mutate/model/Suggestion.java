package dev.mutate.model;

/**
 * A written test that passed on the original and failed on a mutant.
 *
 * @param test such as {@code com.acme.SlotsSuggestedTest#mergeReturnsZero}
 * @param file its class's source below the output folder, joined with '/'
 * @param source that of the method
 */
public record Suggestion(String test, String file, String source) {
  /** What a reader must know of every such test. */
  public static final String CAVEAT =
      "It pins what the code does today, which may itself be the bug.";
}
