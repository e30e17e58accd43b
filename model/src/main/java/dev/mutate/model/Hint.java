package dev.mutate.model;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What the tests lack, that they miss one mutant.
 *
 * @param text whole sentences in plain text, with code between backquotes
 * @param test the test best placed to be extended; null if none comes near
 * @param cause the same for the mutants that one new test is likely to kill together
 * @param weight how much this mutant speaks for writing that test, from 1 up
 */
public record Hint(Kind kind, String text, @Nullable String test, String cause, int weight) {
  /** How far the tests come. */
  public enum Kind {
    NOT_REACHED,
    /** Tests reach the mutant, but never with values for which it differs. */
    NOT_INFECTED,
    /** It differs, and no assertion notices. */
    UNNOTICED,
    /** Nobody checks what a call does. */
    UNCHECKED_CALL,
    /** Nobody checks that a call is left out. */
    UNCHECKED_ABSENCE,
    /** Nobody checks anything that a method does. */
    UNCHECKED_METHOD;

    /** The name that reports show. */
    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
