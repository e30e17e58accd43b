package dev.mutate.model;

/**
 * Input that cannot be used. The message names the cause and the way out, and is shown as it is.
 */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }
}
