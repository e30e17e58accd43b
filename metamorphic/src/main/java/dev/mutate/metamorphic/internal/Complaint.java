package dev.mutate.metamorphic.internal;

import org.jspecify.annotations.Nullable;

/** A failure that reads as its message alone, since reports quote it. */
final class Complaint extends AssertionError {
  private static final long serialVersionUID = 1L;

  Complaint(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  @Override
  @SuppressWarnings("OverrideThrowableToString") // It is the class's name that must go.
  public String toString() {
    return String.valueOf(getMessage());
  }
}
