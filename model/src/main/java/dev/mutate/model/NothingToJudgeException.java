package dev.mutate.model;

/** There are no mutants, no tests, or tests that fail without a mutant. The message says which. */
public class NothingToJudgeException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public NothingToJudgeException(String message) {
    super(message);
  }
}
