package dev.mutate.cli;

/** The exit codes, which scripts rely on. */
final class ExitCode {
  static final int DONE = 0;
  static final int GATE_MISSED = 1;
  static final int BAD_INPUT = 2;
  static final int NOTHING_TO_JUDGE = 3;
  static final int FAULT = 4;
  static final int INTERRUPTED = 130;

  private ExitCode() {}
}
