package dev.mutate.runner.recording;

import dev.mutate.model.NothingToJudgeException;

/** One suite has no test to run. That ends a run only if no other has. */
public final class NoTestsException extends NothingToJudgeException {
  private static final long serialVersionUID = 1L;

  public NoTestsException(String message) {
    super(message);
  }
}
